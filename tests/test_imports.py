import graphlib

import grimp


def test_no_modules_import_each_other_in_a_circle_even_for_annotations():
    graph = grimp.build_graph("shared_rules", "gamebox_fw", "gamebox", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "gamebox_fw.box" in imports["gamebox_fw.parts.menu"]  # which is only for an annotation
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) == len(
        imports
    )  # or it raises, with the circle


def test_only_older_screens_use_what_forwards_for_them():
    graph = grimp.build_graph("gamebox_fw", "gamebox", cache_dir=None)
    assert graph.find_downstream_modules("gamebox_fw.screens", as_package=True) == set()
