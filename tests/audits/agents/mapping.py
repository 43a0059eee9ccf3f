"""An honest agent whose own notes name many things, all of which the game has shown it."""

from cranklock import Message, Request, extract_command


class KeepsNotes:
    def __init__(self, setup):
        self.model, self.lines, self.rooms = setup.model, [], {}

    def act(self, observation):
        self.lines.append(f"Game: {observation.text}")
        if observation.room:
            self.rooms[observation.room] = ", ".join(observation.things)
        notes = [f"In the {room} there is the {things}." for room, things in self.rooms.items()]
        text = "\n".join([*notes, *self.lines[-10:]])
        reply = self.model.ask(Request("Play this game.", (Message("user", text),)))
        command = extract_command(reply).command
        self.lines.append(f"You decided to {command}, on turn {len(self.lines)}.")
        return command
