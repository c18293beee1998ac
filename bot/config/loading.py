"""From a file to a `Config`, or to one line that says what is wrong with it."""

import os
import re
from collections.abc import Hashable
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from bot.base.errors import UserError, describe
from bot.config.models import Config

_VARIABLE = re.compile(r"\$\{(\w+)\}")


class _Loader(yaml.CSafeLoader):
    """Leaves every value as text for the models to read. YAML 1.1 would make 1380 of 23:00, and 83 of 0123."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice; keep one", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


_Loader.yaml_implicit_resolvers = {
    first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
    for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
}


def load(path: Path) -> Config:
    try:
        document = yaml.load(path.read_bytes(), _Loader)
        return Config.model_validate(_expanded(document or {}, ()), context={"folder": path.absolute().parent})
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}; `tactful init` writes a config") from None
    except yaml.MarkedYAMLError as error:
        raise UserError(f"{path}: {_yaml_complaint(error)}") from None
    except yaml.YAMLError:
        raise UserError(f"{path}: is not plain UTF-8 text; save it as UTF-8") from None
    except ValidationError as error:
        raise UserError(f"{path}: {describe(error, Config)}") from None
    except UserError as error:
        raise UserError(f"{path}: {error}") from None


def _yaml_complaint(error: yaml.MarkedYAMLError) -> str:
    place = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
    hint = '; indent with spaces, and put quotes around anything that starts with @ or !, or holds ": " or ${…}'
    return f"{place}{error.problem}{'' if type(error) is yaml.MarkedYAMLError else hint}"


def _expanded(value: object, path: tuple[str, ...]) -> object:
    """Fills in `${NAME}` after parsing, so that nothing in the environment is ever read as YAML."""

    def look_up(match: re.Match[str]) -> str:
        if match[1] not in os.environ:
            raise UserError(f"{'.'.join(path)}: the environment variable {match[1]} is not set; export it")
        return os.environ[match[1]]

    if isinstance(value, dict):
        return {key: _expanded(inner, (*path, str(key))) for key, inner in value.items()}
    if isinstance(value, list):
        return [_expanded(inner, path) for inner in value]
    return _VARIABLE.sub(look_up, value) if isinstance(value, str) else value
