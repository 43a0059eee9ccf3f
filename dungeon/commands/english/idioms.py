"""Fixed ways of speaking, each with its plain request. `patterns.py` explains the notation."""

from dungeon.commands.english.lexicon import BELONGINGS
from dungeon.commands.english.patterns import Table

_MINE = "|".join(sorted(BELONGINGS))
_SELF = "myself|yourself|ourselves|me"

IDIOMS = Table(
    {
        # Asking about the game, the room and oneself
        "... list_of|available|valid|possible commands|verbs|actions ...": "help",
        "quit|exit|end|leave|stop the|this? game|playing": "quit",
        "walk|talk|take|run me through X": "examine X",
        "tell me everything|more|all about X": "examine X",
        "give|get|tell|show|remind|bring me of|about? X": "examine X",
        "give X the once over": "examine X",
        "turn|flip X over in my hand|hands": "examine X",
        "bring|pull|call up X": "examine X",
        "take stock|inventory ...": "inventory",
        "look|search|feel|glance round X": "look around X",
        "look|search|feel|glance round": "look around",
        f"turn|empty out my {_MINE}": "inventory",
        f"turn my {_MINE} out": "inventory",
        f"run|go|look|sort|rifle|dig through|over my {_MINE}": "inventory",
        f"pat|check|search|frisk {_SELF} down|over?": "inventory",
        f"empty my {_MINE}": "drop all",
        "get|take|find my|our bearings ...": "look",
        f"orient|reorient {_SELF}": "look",
        "take|drink|soak in the|my X": "look at X",
        "make out X": "examine X",
        "make X out": "examine X",
        f"acquaint|familiarize|familiarise {_SELF} with X": "examine X",
        "go|run|pore|look over X": "look over X",
        "get a load of X": "examine X",
        # Waiting and repeating
        "do nothing ...": "wait",
        "pass|skip|end|waste|spend|kill|bide a|the|my|this|one|some? turn|time|go|moment?": "wait",
        "let ... pass|go_by|slip_by|elapse": "wait",
        "stand|stay|remain|hold|sit|keep|be very? still|put|tight|quiet|silent|position": "wait",
        "stand|stay|remain|sit|wait here|there|around|by|back|where_i_am": "wait",
        "hang|hold|stick|loiter|sit on|around|about|tight here|there?": "wait",
        "wait it|things out": "wait",
        "catch my breath": "wait",
        "wait|z for? W": "wait W",
        "do it|that|the_same|the_same_thing again?": "again",
        "try that|the_same_thing? again": "again",
        "repeat it|that|my_last_move|the_last_command|the_last_action|last_command": "again",
        # Going
        "make|find|work|wend|feel|pick|grope|edge|inch|thread my|our way X": "go X",
        "retrace my|our? steps": "go back",
        "turn|double back|around|round": "go back",
        "beat a retreat X": "go X",
        "get|keep going|moving X": "go X",
        f"let|take|show {_SELF} out X": "go X",
        "press|carry|push|forge|move on|onward|onwards|ahead": "go onward",
        "go|head|climb|move|walk|continue back? below": "go down",
        "go|head|climb|move|walk|continue back? above": "go up",
        "jump|hop|drop|get|slide down": "go down",
        "X i|we go": "go X",
        # Taking and leaving
        "take|get|grab|catch|lay|seize a? hold of|on X": "grab X",
        f"help {_SELF} to X": "take X",
        "hold|hang on_to|onto X": "take X",
        "make|run|walk off|away with X": "take X",
        "dont forget X": "take X",
        "have|keep X": "take X",
        "get_rid|let_go|dispose|rid_myself of X": "drop X",
        "part with X": "drop X",
        "let X go|fall|drop ...": "drop X",
        "throw|toss|cast|put|set|lay away|aside X": "drop X",
        "throw|toss|cast|set|lay|put X aside": "drop X",
        "throw|toss|cast|chuck X away": "drop X",
        "throw|toss|chuck|cast X on|onto|to the floor|ground": "drop X",
        "take|get|grab the_contents|whatever|what is? of|in|inside|on X": "take all from X",
        "loot X": "take all from X",
        "return|restore the|my X to|into|on|onto Y": "put X to Y",
        "return|restore it to|into|on|onto Y": "put it to Y",
        "add X to|into|on|onto Y": "put X to Y",
        "weigh|weight|hold|pin X down with|using Y": "put Y on X",
        "weigh|weight|hold|pin down X with|using Y": "put Y on X",
        "equip|fit|load X with Y": "put Y in X",
        # Other verbs
        "lift|raise|pry|prise|take|pull|flip|throw up|back? the|its lid of|on|off X": "open X",
        "lift|raise|pry|prise|flip|throw up|back? the|its lid": "open it",
        "set fire|light to X": "burn X",
        "put|hold|touch|apply a match|flame|light to X": "light X",
        "go|opt|settle|plump with|for|on the? door X": "open door X",
        "go|opt|settle with|for X": "choose X",
        "make sense of X": "read X",
        "take a? reading|readings of|from|off X": "read X",
        "make use of X": "use X",
        "put X to use|work": "use X",
        "bring X to bear on Y": "use X on Y",
        "breathe|take in the scent|smell|aroma of X": "smell X",
        "bear down on X": "push X",
        "read me X": "read X",
        "rub|wipe|brush|clean|scrape|scour|blow X off|from of? Y": "rub Y",
        "play|sound|blow|strike|perform ... tune|note|notes|melody|song|something on|with|from X": (
            "play X"
        ),
        "punch|key|tap|type|dial|enter|put in the? code|password|combination|number X": "say X",
        "punch|key|tap|type|dial|enter|put in N ...": "say N",
        "shake|rattle X out of Y": "shake Y",
        "blow|put|snuff|stamp|pinch out the fire|flame in|of|on X": "extinguish X",
        "make|get X ring|sound|chime": "ring X",
        "get|set X going": "light X",
        "make X W": "turn X to W",
    }
)
SETTINGS = Table(
    {
        "X to face|point_to|point_at|point|read|show|position|setting|the_position W": "X to W",
        "X to|into|in the|its|a|an? W position|setting|state|notch|mark|orientation": "X to W",
        "X from W to Y": "X to Y",
    }
)

