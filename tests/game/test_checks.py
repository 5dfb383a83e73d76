import pytest

from game.checks import of_type


@pytest.mark.parametrize("text", ["a\0b", "花\0", "a\ud800", "花\udfff"])
def test_text_that_no_font_or_file_could_hold_is_refused(text):
    with pytest.raises(ValueError, match="not a character"):
        of_type(text, str, "a name")


@pytest.mark.parametrize("text", ["", "Aiko", "花子 🌸"])
def test_ordinary_text_passes_unchanged(text):
    assert of_type(text, str, "a name") == text
