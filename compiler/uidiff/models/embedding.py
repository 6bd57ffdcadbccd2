"""How alike two images are to an image model. It needs the `embeddings` extra."""

import io
from functools import lru_cache
from importlib.util import find_spec
from typing import Any

from PIL import Image

from uidiff.core.errors import MachineError


def require_embeddings() -> None:
    if missing := [name for name in ("torch", "transformers") if find_spec(name) is None]:
        raise MachineError(
            f"an image model needs {', '.join(missing)}; in uidiff's folder, run: pip install '.[embeddings]'"
        )


def similarity(first: bytes, second: bytes, model: str, *, anonymous: bool = False) -> float:
    """The cosine of two images' embeddings. `model` is a name on Hugging Face, or a folder."""
    processor, network = _load(model, anonymous)
    import torch

    images = [Image.open(io.BytesIO(each)).convert("RGB") for each in (first, second)]
    pixels = processor(images=images, return_tensors="pt")["pixel_values"]
    with torch.inference_mode():
        # CLIP-like models have a text tower too, and embed an image through a projection.
        output = getattr(network, "get_image_features", network)(pixel_values=pixels)
        pooled = output if torch.is_tensor(output) else getattr(output, "pooler_output", None)
        vectors = (output.last_hidden_state[:, 0] if pooled is None else pooled).flatten(1)
        return round(float(torch.cosine_similarity(vectors[0], vectors[1], dim=0)), 6)


@lru_cache(maxsize=1)
def _load(model: str, anonymous: bool) -> tuple[Any, Any]:
    require_embeddings()
    from transformers import AutoImageProcessor, AutoModel

    options: dict[str, Any] = {"trust_remote_code": False, "token": False if anonymous else None}
    try:
        processor = AutoImageProcessor.from_pretrained(model, **options)
        return processor, AutoModel.from_pretrained(model, **options).float().eval()
    except (OSError, ValueError) as error:
        cause = str(error).strip().partition("\n")[0]
        remedy = "check its name and the network, or give the folder of a copy"
        raise MachineError(f"the image model {model} cannot be loaded ({cause}); {remedy}") from None
