from client import settings
from client.scenes.menu import MenuScene
from net.tutorial import lessons


def err(driver):
    """Pass, where the lesson wants a move."""
    coach, ask = driver.screen.coach, driver.game.selection.ask
    said = coach.coaching
    driver.click("pass all" if driver.offers("pass all") else "decline")
    driver.step(3)
    assert coach.is_corrected
    assert coach.coaching != said
    assert (driver.game.selection.ask, driver.game.selection.touched) == (ask, False)


def test_every_lesson_is_played_to_its_end_by_following_the_arrow(driver):
    driver.program.prefer(pass_own_tricks=True)
    for key in ("tutorial", "begin"):
        driver.click(key)
    for lesson in lessons():
        scene, erred_at = driver.screen, set()
        assert scene.coach.lesson == lesson
        driver.click_when_lit("begin")
        while not scene.is_finished:
            ask = scene.pointed_at and driver.game.selection.ask
            if ask and ask.optional and ask.id not in erred_at and scene.pointed_at != "decline":
                erred_at.add(ask.id)
                err(driver)
            elif ask:
                driver.click(scene.pointed_at)
            driver.until(lambda scene=scene: scene.is_finished or scene.pointed_at)
        assert erred_at
        driver.click("next")
    assert isinstance(driver.screen, MenuScene)
    assert set(settings.load().lessons) == {lesson.id for lesson in lessons()}
