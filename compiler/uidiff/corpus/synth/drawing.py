"""Pictures as inline SVG. Each motif is a macro in templates/pictures/; this gives it colours and irregular shapes."""

from random import Random

from markupsafe import Markup

from uidiff.corpus.synth.catalogue import materials
from uidiff.corpus.synth.dice import Dice
from uidiff.corpus.synth.templating import environment

SCENE_WIDTH, SCENE_HEIGHT = 800, 400
# Motifs that make a good backdrop for text.
SCENERY = (
    *("mountains", "beach", "city", "forest", "desert", "fields", "house", "apartments", "interior", "landmark"),
    *("factory", "ship", "train", "stage", "sport", "abstract", "network"),
)


class Pen(Dice):
    def __init__(self, rng: Random, name: str, align: str) -> None:
        super().__init__(rng)
        stock = materials()
        self.id = name  # prefix for the ids of its gradients
        self.align = align  # where a still life stands in a wide frame
        self.a, self.b, self.c = rng.sample(stock.paints, 3)
        self.sky, self.haze, self.sun, self.far, self.near = rng.choice(stock.skies)
        self.skins, self.hairs, self.paints = stock.skins, stock.hairs, stock.paints

    @staticmethod
    def mix(first: str, second: str, share: float) -> str:
        channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
        return "#" + bytes(round(one + (other - one) * share) for one, other in channels).hex()

    def light(self, colour: str, share: float = 0.4) -> str:
        return self.mix(colour, "#ffffff", share)

    def shade(self, colour: str, share: float = 0.3) -> str:
        return self.mix(colour, "#0b1020", share)

    def ridge(self, level: int, rise: int, step: int) -> str:
        """Jagged ground across a scene."""
        points, x, height = [], 0, self.between(0, rise)
        while x < SCENE_WIDTH + step:
            points.append(f"{x} {level - height}")
            x += self.between(step // 2, step)
            height = abs(height + self.between(-rise // 2, rise // 2))
            height = min(height, 2 * rise - height)
        return f"M0 {SCENE_HEIGHT} {' '.join(points)}H{SCENE_WIDTH + step}V{SCENE_HEIGHT}z"

    def hills(self, level: int, rise: int, count: int = 3) -> str:
        """Rolling ground across a scene."""
        step = SCENE_WIDTH // count + 1
        curves = "".join(
            f"S{x - step // 2} {(y := level + self.between(-rise, rise))} {x} {y}"
            for x in range(step, SCENE_WIDTH + step, step)
        )
        return f"M0 {SCENE_HEIGHT}V{level}{curves}V{SCENE_HEIGHT}z"

    def skyline(self, level: int, rise: int) -> str:
        roofs = "".join(f"V{level - self.between(0, rise)}h{self.between(28, 56)}" for _ in range(21))
        return f"M0 {SCENE_HEIGHT}{roofs}H{SCENE_WIDTH}V{SCENE_HEIGHT}z"

    def pines(self, level: int, size: int, count: int) -> str:
        trees = []
        for place in range(count):
            unit = self.between(size * 2 // 3, size)
            x = place * SCENE_WIDTH // count + self.between(0, SCENE_WIDTH // count)
            side = f"{unit} {unit * 3}h-{unit // 2}l{unit} {unit * 3}h-{unit * 3}l{unit}-{unit * 3}h-{unit // 2}"
            trees.append(f"M{x} {level - unit * 6}l{side}z")
        return "".join(trees)

    def dots(self, x: int, y: int, across: int, down: int, count: int, length: int = 0) -> str:
        """Points round (x, y), which a round-capped stroke turns into spots."""
        return "".join(
            f"M{x + self.between(-across, across)} {y + self.between(-down, down)}h{length}" for _ in range(count)
        )


def draw(motif: str, pen: Pen) -> Markup:
    for sheet in ("scenes", "things", "food", "work"):
        if macro := getattr(environment().get_template(f"pictures/{sheet}.svg").module, motif, None):
            return Markup(macro(pen).replace("\n", ""))
    raise LookupError(f"no macro in templates/pictures draws {motif!r}")
