"""The classes of small words by which a sentence's shape is known."""

from dungeon.commands.words import ARTICLES, PRONOUNS, word_set
from dungeon.compass import COMPASS

SPEAKERS = word_set("i im ill id ive we weve you youll lets")
DETERMINERS = ARTICLES | word_set("any each every both all another our his no")
# What may open a verb's object, and so shows that the word before it is a verb.
OBJECT_OPENERS = DETERMINERS | PRONOUNS | word_set("everything myself yourself")
OTHER_SUBJECTS = word_set(
    """it its itll itd this that thatll thatd these those there therell they theyre theyll he she
    here nothing something nobody someone none neither"""
)
FINITE = word_set(
    """is are was were am isnt arent wasnt has hasnt havent had does doesnt did didnt will wont
    would wouldnt can cant cannot could couldnt should shouldnt may might must ought seem seems
    seemed looks appears needs went came fell"""
)
NEGATIONS = word_set(
    """not never dont doesnt didnt cant cannot wont wouldnt couldnt shouldnt havent neednt ignore
    forget avoid disregard enough"""
)
QUESTION_WORDS = word_set("what whats which where who whose how why whether whatever")
WAYS = frozenset(COMPASS)

# Words that may stand before a verb to no effect. Interjections may stand anywhere,
# and the words of the last set may open a name too.
INTERJECTIONS = word_set(
    """please pls plz thanks thx ta cheers ok okay alright hmm hm hmmm um uh er eh ah aha oh ooh aw
    ugh oops whoops wow yay hey hi huh lol haha yeah yep yup nope nah maybe perhaps somehow anyway
    anyhow instead already regardless afterward afterwards very quite"""
)
LEADS = (
    SPEAKERS
    | INTERJECTIONS
    | word_set(
        """let lemme us me will would shall should can could may might must am are gonna wanna gotta
    kindly pretty now just finally lastly and so also again then meanwhile still however therefore
    thus hence but yet rather k yes sure sorry command action better both even onward onwards"""
    )
)
LEADS_OR_NAMES = word_set("first second third next last right well good great fine cool nice best")

# Verbs that are as often the names of things, so that alone in a list they are things.
THING_WORDS = word_set(
    """ring crank light lock watch hammer handle drum hook plug switch comb brush saw dial chime
    tap latch seal slot store load fire spark cross map duck fish rock root leaf stick pocket
    pick screw bolt tie knot whistle stand swing slide scale bag button thumb shoulder lever
    press drain spring crush snap stamp mount rattle probe hand eye face trip book state ram"""
)
BODY = word_set(
    """hand hands palm palms finger fingers fingertip fingertips thumb thumbs fist fists knuckle
    knuckles arm arms elbow shoulder shoulders back weight body foot feet boot heel toe toes knee
    knees head face nose eye eyes gaze ear ears breath sleeve sleeves shirt nail nails fingernails
    lips mouth"""
)
BELONGINGS = word_set(
    """inventory inv pocket pockets bag pack backpack possessions hands belongings gear equipment
    items things stuff kit possession person loot supplies"""
)

_ADVERB_ENDINGS = tuple(
    word_set("ously fully ively ately ently antly edly ingly ally ctly ably ibly essly ishly arly")
)
_ADVERBS = word_set(
    """briskly briefly swiftly promptly lightly deeply sharply tightly nearly simply boldly clearly
    neatly safely securely completely entirely smoothly strongly rapidly calmly warily steadily
    hastily stealthily gingerly blindly firmly gently slowly quickly closely thoroughly quietly
    loudly softly properly firstly secondly thirdly definitely surely certainly likely bravely
    squarely precisely vigorously roughly sweetly merrily happily eagerly keenly idly honestly
    initially only newly slightly fully snugly freely heavily"""
)


def is_adverb(word: str) -> bool:
    """Not by `-ly` alone, which a lily and a butterfly have too."""
    return word[-2:] == "ly" and (word in _ADVERBS or word.endswith(_ADVERB_ENDINGS))
