// What the laptop sends, and what it takes. `wire.py` explains each field.

export type Point = [number, number];
export type Area = [number, number, number, number];
export type Laid = [picture: number, x: number, y: number, grain: number, angle: number, dim: boolean];

export interface Choice {
  id?: string;
  text?: string;
  note?: string;
  tone?: string;
  picture?: number;
  size?: Point;
  piece?: number;
  areas?: Area[];
  chosen?: boolean;
  dim?: boolean;
  starts?: boolean;
}

export interface Sling {
  id: string;
  ball: Point;
  angles: Point;
  powers: Point;
  sway: number;
  sway_seconds: number;
  meter: number;
  mirrored: boolean;
  arc: Point[];
}

export interface Board {
  area: Area;
  pieces: Laid[];
  focus?: Area;
  lifted?: Area;
  sling?: Sling;
}

export interface Passage {
  runs: [string, boolean][];
  heading?: boolean;
  bullet?: string;
  pictures?: Choice[];
}

export interface Page {
  title: string;
  line?: string;
  felt?: string;
  name?: string;
  colour?: string;
  progress?: string;
  due?: boolean;
  latest?: string;
  aside?: string;
  tabs?: Choice[];
  board?: Board;
  things?: Choice[];
  choices?: Choice[];
  field?: Choice;
  notes?: string[];
  news?: string[];
  passages?: Passage[];
  foot?: Choice[];
  heard?: string;
  oldest?: number;
}

export type Gesture =
  | { type: "tap"; id: string; text?: string }
  | { type: "point"; x: number; y: number }
  | { type: "pull"; angle: number; power: number; id?: string };
