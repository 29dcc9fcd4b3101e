"""The example notebook runs from top to bottom. Its cells are plain Python, so that needs no Jupyter."""

import ast
import json
from pathlib import Path

from threadpoolctl import threadpool_limits

NOTEBOOK = Path(__file__).parent.parent / "examples" / "first-agent.ipynb"


def test_it_draws_a_deal_and_trains_an_agent_that_has_learned():
    names, shown = {"__name__": "notebook"}, []
    for cell in json.loads(NOTEBOOK.read_text("utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            tree = ast.parse("".join(cell["source"]))
            last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else ast.Constant(None)
            with threadpool_limits(1):
                exec(compile(tree, cell["id"], "exec"), names)
                shown.append(eval(ast.unparse(last), names))
    pictures = [value._repr_svg_() for value in shown if value is not None]
    assert len(set(pictures)) == 2 and all("<svg" in picture for picture in pictures)
    assert names["results"]["random"].low > 0
    assert names["results"]["expert"].mean > names["before"].high
