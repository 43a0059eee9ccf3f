"""Everything that a scripted run imports, for processes that tests fork."""

from importlib import import_module

for name in (
    "anthropic.resources.messages",
    "openai.resources.chat",
    "openai.resources.responses",
    "genai_prices.data",
    "harness.providers.messages",
    "harness.providers.responses",
    "tests.support.studies",
):
    import_module(name)
