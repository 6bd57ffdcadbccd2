import io
import sys

import pytest
from PIL import Image

from uidiff.core.errors import MachineError
from uidiff.models.embedding import require_embeddings, similarity


def png(image):
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_a_missing_extra_names_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "transformers", None)
    with pytest.raises(MachineError, match=r"pip install '\.\[embeddings\]'"):
        require_embeddings()


@pytest.mark.models
def test_a_model_of_clips_kind_is_compared_through_its_projection(tmp_path):
    import torch
    from transformers import CLIPConfig, CLIPImageProcessor, CLIPModel

    torch.manual_seed(0)
    tower = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    model, processor = CLIPModel(CLIPConfig(text_config=tower, vision_config=tower)).eval(), CLIPImageProcessor()
    for part in (model, processor):
        part.save_pretrained(tmp_path)
    images = [each.convert("RGB") for each in (Image.linear_gradient("L"), Image.radial_gradient("L"))]
    with torch.no_grad():
        vectors = model(input_ids=torch.tensor([[1]]), **processor(images=images, return_tensors="pt")).image_embeds
    assert similarity(*map(png, images), str(tmp_path)) == pytest.approx(float(vectors[0] @ vectors[1]), abs=1e-3)


@pytest.mark.models
def test_a_folder_without_a_model_is_reported(tmp_path):
    with pytest.raises(MachineError, match="cannot be loaded"):
        similarity(b"", b"", str(tmp_path))
