"""Taking a lesson as a learner would, through input events."""

from tabletop.scenes.lesson import Learn
from tabletop.table.routes import route

WORDS_A_SECOND, GESTURE_SECONDS = 3.5, 1.5  # an unhurried reader


def take_lesson(driver, game, on_page=lambda: None):
    """Play it through to its last page. Returns the seconds that a person would take."""
    driver.app.go(scene := Learn(driver.app, game))
    began = driver.app.now
    for number, page in enumerate(scene.lesson.pages):
        for _ in range(2000):
            if scene.page:
                break
            driver.go_on() if driver.waiting_for() else driver.tick()
        assert (scene.number, scene.page) == (number, page)
        driver.wait(len(page.say.split()) / WORDS_A_SECOND)
        scene.stage.motion.finish()
        scene.stage.controls.pointer = None
        on_page()
        if page.move:
            driver.wait(GESTURE_SECONDS * len(route(scene.table_for, {}, page.move)))
            driver.make(page.move)
        elif page is not scene.lesson.pages[-1]:
            driver.key("space")
    return driver.app.now - began
