"""Draws the speeds as an SVG: a group of bars for each kind of work, each group to its own scale."""

WIDTH, LABELS, LONGEST, STEP = 720, 170, 440, 24
OURS, PEERS = "#1a7f5a", "#9aa4ae"


def draw(speeds: dict[str, dict[str, float]]) -> str:
    """`speeds` has, for each work, each program's words a second."""
    shapes, y = [], 8
    for work, programs in speeds.items():
        y += STEP
        shapes.append(f'<text x="16" y="{y}"><tspan font-weight="bold">{work}</tspan>, words a second</text>')
        for name, speed in sorted(programs.items(), key=lambda pair: -pair[1]):
            y += STEP
            length = round(LONGEST * speed / max(programs.values()))
            shapes += [
                f'<text x="{LABELS - 8}" y="{y}" text-anchor="end">{name}</text>',
                f'<rect x="{LABELS}" y="{y - 14}" width="{length}" height="18"'
                f' fill="{OURS if name == "spellcorr" else PEERS}"/>',
                f'<text x="{LABELS + length + 8}" y="{y}">{float(f"{speed:.3g}"):,.0f}</text>',
            ]
        y += STEP // 2
    head = f'width="{WIDTH}" height="{y + 8}" font-family="sans-serif" font-size="14" fill="#1f2328"'
    background = '<rect width="100%" height="100%" fill="#fff"/>'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {head}>', background, *shapes, "</svg>\n"])
