"""Lets lit run the GoogleTest programs."""

import lit.formats

config.name = "unit"
config.test_format = lit.formats.GoogleTest(".", "Tests")
config.test_source_root = lit_config.params["build"] + "/bin"
config.test_exec_root = config.test_source_root
