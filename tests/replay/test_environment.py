import pytest

from gatetables.upstream.replay.environment import requirements
from gatetables.upstream.sources import Unavailable


def package(folder, *lines, file="PKG-INFO"):
    (folder / file).parent.mkdir(exist_ok=True)
    (folder / file).write_text("Name: acme\n" + "".join(f"Requires-Dist: {line}\n" for line in lines))
    return folder


@pytest.mark.parametrize("file", ["PKG-INFO", "acme-1.0.dist-info/METADATA"])
def test_a_releases_own_pins_are_kept_and_gpu_libraries_dropped(tmp_path, file):
    lines = (
        *("torch==2.14.0", "Flashinfer_Python[cu13]==0.7.7", "nvidia-cutlass-dsl"),
        *("acme-kernels[cu13]==0.1.20", "acme-web[standard]>=1", 'acme-new; python_version >= "3"'),
        *('acme-old; python_version < "3"', 'acme-docs; extra == "docs"'),
    )
    assert requirements(package(tmp_path, *lines, file=file)) == [
        "acme-kernels==0.1.20",
        "acme-new",
        "acme-web[standard]>=1",
    ]


@pytest.mark.parametrize("line", ["--no-index", "acme @ file:///acme.tar.gz"])
def test_only_names_reach_the_installer(tmp_path, line):
    with pytest.raises(Unavailable, match="PKG-INFO"):
        requirements(package(tmp_path, line))


def test_a_folder_that_is_no_package(tmp_path):
    with pytest.raises(Unavailable, match="no unpacked Python package"):
        requirements(tmp_path)
