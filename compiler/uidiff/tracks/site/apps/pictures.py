"""An application's resources: its logo and its drawings, as SVG files."""

from random import Random

from uidiff.corpus.synth.catalogue import materials
from uidiff.corpus.synth.scope import SvgSampler, render_motif
from uidiff.tracks.site.apps.plan import Plan, slug

_OPENING = '<svg xmlns="http://www.w3.org/2000/svg"'


class Pictures:
    """Each attribute gives a whole path, `resources/NAME`, which is how an opaque name finds its place."""

    def __init__(self, plan: Plan, colour: str, rng: Random) -> None:
        self.files: dict[str, bytes] = {}
        self._rng = rng
        tile = f'<rect width="36" height="36" rx="{rng.choice((4, 9, 18))}" fill="{colour}"/>'
        shape = rng.choice(materials().marks)
        mark = f'<path d="{shape}" fill="#fff" fill-rule="evenodd" transform="translate(8.4 8.4)scale(.8)"/>'
        self.logo = self._kept("logo", f'{_OPENING} viewBox="0 0 36 36">{tile}{mark}</svg>')
        self.hero = self._drawn("hero", plan.application.picture)
        self.of_new = {
            name: self._drawn(f"new-{one.one}", one.picture) for name, one in plan.application.entities.items()
        }
        self.of_seed = {seed.id: self._drawn(seed.title, seed.picture) for seed in plan.seeds.all}

    def _drawn(self, name: str, motif: str) -> str:
        drawing = str(render_motif(motif, SvgSampler(self._rng, "p", "xMid")))
        return self._kept(
            name, drawing.replace('<svg class="block h-full w-full"', f'{_OPENING} width="800" height="500"', 1)
        )

    def _kept(self, name: str, svg: str) -> str:
        file = f"{slug(name) or 'picture'}.svg"
        if file in self.files:
            file = f"{file.removesuffix('.svg')}-{len(self.files)}.svg"
        self.files[file] = svg.encode()
        return f"resources/{file}"
