import graphlib

import grimp


def test_no_modules_import_each_other_in_a_circle_even_for_annotations():
    graph = grimp.build_graph("shared_rules", "gamebox_fw", "gamebox", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "gamebox_fw.box" in imports["gamebox_fw.parts.menu"]  # which is only for an annotation
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) == len(
        imports
    )  # or it raises, with the circle
