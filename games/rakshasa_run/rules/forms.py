"""The runner's seven forms, and the obstacles that each overcomes."""

PEEK = "peek"  # the Rakshasa's power, claimed like the power over an obstacle
FORMS = {
    "dragon": ("wall", "boulder"),
    "swan": ("wall", "water"),
    "sparrow": ("wall", "passage"),
    "crocodile": ("boulder", "water"),
    "ant": ("boulder", "passage"),
    "frog": ("water", "passage"),
    "rakshasa": (PEEK,),
}
