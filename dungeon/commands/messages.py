"""Every sentence of the engine, by id.

A released engine's sentences never change: to reword one, list its id again under a new number.
`{the thing}` names a thing, and `{The thing is/are}` opens a sentence with the verb that agrees.
"""

import re
from functools import cache
from typing import Any

SENTENCES = {
    1: {
        # Looking
        "darkness": "Darkness",
        "things": "You see {things}.",
        "exits": "Exits: {ways}.",
        "no_exits": "Exits: none.",
        "way_door_open": "{door}, open",
        "way_door_closed": "{door}, closed",
        "way_walled": "blank wall",
        "way_unbuilt": "no room beyond",
        "holding": "holding {things}",
        "fitted_with": "fitted with {things}",
        "arrivals": "You now see {things}.",
        "departure": "{The thing moves/move} on.",
        "carrying": "You are carrying {things}.",
        "carrying_nothing": "You are carrying nothing.",
        "nothing_special": "You see nothing special about {the thing}.",
        "status": "{The thing is/are} {status}.",
        "one_lock_holds": "One of its locks still holds.",
        "locks_hold": "{count} of its locks still hold.",
        "contents_inside": "Inside you see {things}.",
        "contents_on": "On it you see {things}.",
        "contents_fitted": "Fitted to it you see {things}.",
        "empty_inside": "You see nothing inside.",
        "too_dark": "It is too dark to make out more than its shape.",
        "nothing_written": "Nothing is written there.",
        "nothing_hidden": "You find nothing hidden there.",
        "silence": "You hear nothing unexpected.",
        "look_that_way": "You would have to go that way to learn more.",
        "curved_wall": "The blank wall is curved, and does not quite meet the floor.",
        "scenery_seen": "You find nothing beyond what the room already shows.",
        "scenery_used": "That would get you nowhere.",
        # Going
        "no_exit": "You can't go that way.",
        "no_doorway": "That opening faces solid wall. No doorway was ever cut on that side.",
        "within_reach": "{The thing is/are} within reach already.",
        # Carrying
        "not_here": "That is not here.",
        "taken": "Taken.",
        "held_already": "You have that already.",
        "fixed": "{The thing is/are} not something you can carry.",
        "hands_full": "Your hands are full. Drop something first.",
        "dropped": "Dropped.",
        "not_held": "You are not holding {the thing}.",
        "put_in": "You put {the thing} in {the other}.",
        "put_on": "You put {the thing} on {the other}.",
        "fitted": "You fit {the thing} to {the other}.",
        "there_already": "{The thing is/are} there already.",
        "no_place": "There is no place for {the thing} there.",
        "no_fit": "{The thing does/do} not fit there.",
        "nothing_there": "There is nothing here to {verb}.",
        # Lids and locks
        "opened": "You open {the thing}.",
        "shut": "You close {the thing}.",
        "closed": "{The thing is/are} closed.",
        "locked": "{The thing is/are} locked.",
        "open_already": "{The thing is/are} open already.",
        "closed_already": "{The thing is/are} closed already.",
        "never_opens": "{The thing is/are} not something that opens.",
        "never_closes": "{The thing is/are} not something that closes.",
        "sealed_shut": "{The thing does/do} not open by hand.",
        "sealed_open": "{The thing does/do} not close by hand.",
        "unlocked": "{The other turns/turn} with a click. {The thing is/are} unlocked.",
        "unlocked_one": "{The other turns/turn} with a click. Another lock still holds.",
        "unlocked_already": "That lock is open already, so {the other} has done its work.",
        "relocked": "You lock {the thing}.",
        "locked_already": "That lock is locked already.",
        "still_open": "Close {the thing} first.",
        "wrong_key": "{The other does/do} not fit.",
        "no_lock": "{The thing has/have} no lock.",
        # Lights
        "lit": "You light {the thing}.",
        "extinguished": "You put out {the thing}.",
        "lit_already": "{The thing is/are} lit already.",
        "unlit_already": "{The thing is/are} not lit.",
        "never_lights": "{The thing is/are} not something you can light.",
        "never_goes_out": "{The thing is/are} not something you can put out.",
        "steady_unlit": "You find no way to light it.",
        "steady_lit": "You find no way to put it out.",
        "spent": "{The thing has/have} burnt out.",
        "no_flame": "You have nothing to light it with.",
        # Any action. `idle_VERB` stands in for `nothing_happens` after that verb.
        "done": "Done.",
        "waited": "Time passes.",
        "nothing_happens": "Nothing happens.",
        "idle_smell": "You smell nothing unexpected.",
        "idle_touch": "You feel nothing unexpected.",
        "idle_eat": "You think better of it.",
        "idle_wear": "That is not for wearing.",
        "idle_break": "Force will get you nowhere.",
        "idle_talk": "There is no answer.",
        "idle_give": "The offer is not taken up.",
        "idle_throw": "You think better of it.",
        "idle_enter": "You can't get into that.",
        "idle_climb": "That leads nowhere.",
        # Notes before an answer
        "first": "(first: {command})",
        "one_way": "(It moves one way only.)",
        # Questions and rejections
        "which": "Which do you mean: {things}?",
        "which_way": "Which way? Go a step at a time, by direction, such as 'north'.",
        "what": "What do you want to {verb}?",
        "with_what": "What do you want to {verb} {the thing} with?",
        "where": "Where do you want to put {the thing}?",
        "do_what": "What do you want to do with {the thing}?",
        "unknown_verb": "I don't know the verb '{word}'. Try 'help'.",
        "not_understood": "I understood '{verb}', but not '{word}' there.",
        "unclear_pronoun": "I can't tell what '{word}' means here.",
        "unseen": "You see no '{name}' here.",
        "unseen_but_alike": "You see no '{name}' here, only {things}.",
        "unavailable": "There is no '{word}' in this game. Try 'help'.",
        "empty": "Type a command, or 'help' for a list.",
        "too_many_characters": "That command is longer than the limit of {limit} characters.",
        "too_many_actions": "That command is longer than the limit of {limit} actions.",
        # The game itself
        "help": "Move with north, south, east, west, up and down (or n, s, e, w, u, d). Other "
        "commands: look, inventory, wait, examine X, read X, search X, take X, drop X, put X in Y, "
        "open X, close X, unlock X with Y, lock X with Y, light X, extinguish X, turn X, push X, "
        "pull X, move X, ring X, strike X, play X, touch X, listen, use X, use X on Y, "
        "give X to Y, say WORD, enter CODE, quit. Most synonyms work. Every action costs one turn.",
        "own_verbs": "This world also knows: {verbs}.",
        "won": "*** You have won ***",
        "lost": "*** You have lost ***",
        "quit": "You give up.",
        "game_over": "The game is over.",
    },
    2: {
        "set_already": "{The thing is/are} {value} already.",
        "not_reached": "({The thing does/do} not reach '{value}' that way.)",
        "ignored": "(Ignored: {parts}.)",
        "cut_short": "(The rest of the line was not played.)",
    },
}

# These are written into the rules that a short form stands for, so every engine says the same.
# They are texts of the world format, with the thing's id in place of %s.
FORMS = {
    "gutters": "{The %s} gutters and goes out.",
    "no_handle": "{The %s} offers nothing to grip: something is missing from it.",
    "turned": "You turn {the %s}.",
    "marks": "The marks read:",
    "marks_now": "The marks on {the %s} now read:",
    "searched": "You search {the %s}.",
}

_FIELD = re.compile(r"\{([Tt]he )?(\w+)(?: (\w+)/(\w+))?\}")


class Wording:
    """The sentences of one engine."""

    def __init__(self, engine: int) -> None:
        self.sentences: dict[str, str] = {}
        for since, sentences in SENTENCES.items():
            if since <= engine:
                self.sentences |= sentences

    def __call__(self, id: str, **values: Any) -> str:
        text, fields = _pieces(self.sentences[id])
        for article, name, singular, plural, plain in fields:
            if singular:
                text += values[name].be(singular, plural) + plain
            else:
                text += (values[name].the if article else values[name]) + plain
        return text


wording_of = cache(Wording)


@cache
def _pieces(sentence: str) -> tuple[str, list[list[str]]]:
    """The plain text that it opens with, then each field with the plain text after it."""
    opening, *parts = _FIELD.split(sentence)
    return opening, [parts[n : n + 5] for n in range(0, len(parts), 5)]
