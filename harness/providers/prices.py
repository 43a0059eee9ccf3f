"""What a call costs. An unknown price stays unknown."""

from harness.protocol import Usage
from harness.providers.registry import split
from harness.providers.settings import Price


def cost_of(model: str, usage: Usage | None, price: Price | None = None) -> float | None:
    """By the user's own price, else the provider's bill, else the published price."""
    if usage is None:
        return None
    if price:
        return price.of(usage)
    if usage.cost is not None:
        return usage.cost
    provider, name = split(model)
    if not provider.price_list:
        return None
    import genai_prices

    counts = genai_prices.Usage(
        input_tokens=usage.input_tokens,
        output_tokens=usage.output_tokens,
        cache_read_tokens=usage.cache_read_tokens,
        cache_write_tokens=usage.cache_write_tokens,
    )
    try:
        found = genai_prices.calc_price(counts, name, provider_id=provider.price_list)
    except (LookupError, ValueError):  # an unlisted model, or counts that contradict each other
        return None
    return float(found.total_price)


def has_price(model: str, price: Price | None = None) -> bool:
    return cost_of(model, Usage(1, 1), price) is not None
