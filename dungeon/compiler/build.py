"""Compiles a validated world file."""

from weakref import WeakKeyDictionary

from dungeon.commands.vocabulary import verbs_with
from dungeon.compiler import checks
from dungeon.compiler.catalogue import Catalogue
from dungeon.compiler.declarations import check_declarations, check_names
from dungeon.compiler.forms import all_rules, own_flags
from dungeon.compiler.passages import join_rooms
from dungeon.compiler.placing import place_things
from dungeon.compiler.properties import add_properties
from dungeon.compiler.rulebook import Rulebook, read_trigger
from dungeon.compiler.world import World
from dungeon.format.document import Document
from dungeon.format.schema import WorldFile

_documents: WeakKeyDictionary[World, Document] = WeakKeyDictionary()


def compile_world(
    spec: WorldFile, document: Document, source: str, name: str | None, trusted: bool = False
) -> World:
    """Its mistakes are added to `document.problems`, which the caller raises.

    A `trusted` world is one that the bundled families wrote. Tests check their rules, so only its
    names, which may come from a user's theme, are checked here.
    """
    rulebook = Rulebook(all_rules(spec, document))
    effects = [(line, rule.it) for rule in rulebook.rules for line in rule.effects]
    catalogue = Catalogue(spec, effects, own_flags(spec))
    join_rooms(catalogue, document)
    place_things(catalogue, document)
    add_properties(catalogue, document)
    world = World(catalogue, rulebook, verbs_with(spec.verbs), source, document.file, name)
    check_names(catalogue, document)
    if trusted:
        for n, rule in enumerate(rulebook.rules):
            for text in rule.actions:
                rulebook.add(read_trigger(n, text, catalogue, world.verbs))
    else:
        check_declarations(catalogue, document)
        checks.check_world(world, document)  # which adds the triggers that read
    _documents[world] = document
    return world


def document_of(world: World) -> Document:
    """For citing the line on which something was written."""
    return _documents[world]
