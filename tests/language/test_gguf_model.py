import weakref

import msgspec
import pytest

from multisense.errors import CancelledError
from multisense.language import writer
from multisense.language.chat import CutShortError, LanguageModelError, Turn
from multisense.packs.inventory import use_gguf
from multisense.worker import ignore_progress
from tests.language.stand_in_writers import smollm_or_skip

gguf_model = pytest.importorskip("multisense.language.gguf_model")
llama_cpp = gguf_model.llama_cpp


def repeating(sentence):
    example = "The boy is 2 years old and has a fever of 38.5 °C."
    return [
        Turn("user", f"Repeat: {example}"),
        Turn("assistant", example),
        Turn("user", f"Repeat: {sentence}"),
    ]


SENTENCE = "The girl is 4 years old and has a fever of 39.1 °C."


@pytest.fixture(scope="module")
def model():
    return gguf_model.GgufModel(smollm_or_skip())


@pytest.fixture
def passes(model, monkeypatch):
    """The number of tokens in each pass through the model."""
    sizes, decode = [], llama_cpp.llama_decode

    def counted(context, batch):
        sizes.append(batch.n_tokens)
        return decode(context, batch)

    monkeypatch.setattr(llama_cpp, "llama_decode", counted)
    return sizes


def reply(model, chat, most_tokens=60, expected=""):
    return "".join(model.reply(chat, most_tokens, ignore_progress, expected))


def test_it_says_what_a_plain_chat_call_says_in_fewer_passes(model, passes):
    chat = repeating(SENTENCE)
    model.prime(chat, ignore_progress)
    passes.clear()
    ours, our_passes = reply(model, chat, expected=SENTENCE), len(passes)
    plain = llama_cpp.Llama(str(smollm_or_skip()), verbose=False).create_chat_completion(
        msgspec.to_builtins(chat), temperature=0, max_tokens=60
    )
    assert ours == plain["choices"][0]["message"]["content"] == SENTENCE
    assert our_passes < 0.3 * plain["usage"]["completion_tokens"]


@pytest.mark.parametrize("expected", [SENTENCE.replace("4", "9"), "Go home. " * 9, "The girl"])
def test_a_wrong_expectation_changes_no_word(model, expected):
    assert reply(model, repeating(SENTENCE), expected=expected) == SENTENCE


def test_only_what_changed_is_read_again(model, passes):
    model.prime(repeating("The girl is 4 years old and has a cough."), ignore_progress)
    passes.clear()
    model.prime(repeating(SENTENCE), ignore_progress)
    assert 0 < sum(passes) < 20


def test_an_abandoned_or_cancelled_reply_leaves_nothing_behind(model):
    def cancel(_):
        raise CancelledError("Cancelled.")

    next(model.reply(repeating("The man is 70 years old."), 60, ignore_progress))
    with pytest.raises(CancelledError):
        model.prime(repeating("The woman is 30 years old."), cancel)
    assert reply(model, repeating(SENTENCE)) == SENTENCE


def test_limits_on_length_are_errors(model):
    with pytest.raises(CutShortError):
        reply(model, repeating(SENTENCE), most_tokens=3)
    with pytest.raises(LanguageModelError, match="2048 tokens"):
        reply(model, repeating("cough " * 3000))


def test_a_truncated_file_is_named(tmp_path):
    path = tmp_path / "half.gguf"
    with smollm_or_skip().open("rb") as whole:
        path.write_bytes(whole.read(3_000_000))
    with pytest.raises(LanguageModelError, match=r"half\.gguf cannot be loaded"):
        gguf_model.GgufModel(path)


def test_guesses_follow_the_longest_match_if_it_is_long_enough():
    expected = [1, 2, 3, 9, 2, 3, 4]
    assert gguf_model.guess([], expected, 2) == expected
    assert gguf_model.guess([7, 9, 2, 3], expected, 2) == [4]
    assert gguf_model.guess([7, 9, 2, 3], expected, 4) == []


def test_an_answer_keeps_to_its_choices_and_follows_the_chat(model):
    choices = {"animal": ["cat", "cattle", "dog"], "colour": ["black", "white"]}
    before = reply(model, repeating(SENTENCE))
    for animal, colour in (("cat", "white"), ("cattle", "black"), ("dog", "white")):
        chat = [Turn("user", f'Repeat: {{"animal": "{animal}", "colour": "{colour}"}}')]
        assert model.answer(chat, choices, ignore_progress) == {"animal": animal, "colour": colour}
    stray = model.answer([Turn("user", "Write a poem.")], choices, ignore_progress)
    assert all(stray[key] in values for key, values in choices.items())
    assert reply(model, repeating(SENTENCE)) == before


def test_a_borrowed_model_is_let_go_and_one_that_was_held_is_kept():
    use_gguf(smollm_or_skip())
    with writer.borrowing():
        held = weakref.ref(writer.language_model())
        with writer.borrowing():
            assert writer.language_model() is held()
        assert writer.language_model() is held()
    assert held() is None
