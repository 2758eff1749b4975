"""Typed settings: defaults, then sonharf.toml, then SONHARF_* variables."""

import logging
import os
import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from platformdirs import user_cache_path, user_data_path
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    StringConstraints,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict
from pydantic_settings import SettingsError as SourceError

from sonharf.errors import OperatorError
from sonharf.host_limits import usable_memory

NO_MODEL = "none"  # typing only
MODEL_SIZES = ("tiny", "base", "small", "medium", "turbo", "large-v3-turbo", "large-v3")
_BYTES_TO_BUILD_SMALL = 2_500_000_000  # its first start peaks at 2.4 GB

_log = logging.getLogger(__name__)

Chance = Annotated[float, Field(ge=0, le=1)]
Password = Annotated[SecretStr, Field(min_length=12)]
WebAddress = Annotated[str, StringConstraints(pattern=r"^https?://[^\s/?#]+[^\s?#]*$")]


class SettingsError(OperatorError):
    """A setting cannot be used. The message names it."""

    exit_code = 2


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class ChainSettings(_Section):
    turn_seconds: float = Field(default=8, ge=1, le=600)
    think_min_seconds: float = Field(default=0.5, ge=0, le=30)
    think_max_seconds: float = Field(default=2, ge=0, le=30)
    easy_chance: Chance = 0.30
    medium_chance: Chance = 0.15
    hard_chance: Chance = 0
    word_points: int = Field(default=1, ge=0, le=1000)
    win_points: int = Field(default=5, ge=0, le=1000)

    @model_validator(mode="after")
    def _thinking_is_a_range(self) -> Self:
        if self.think_min_seconds > self.think_max_seconds:
            raise ValueError("think_min_seconds is greater than think_max_seconds")
        return self


class HuntSettings(_Section):
    gone_seconds: float = Field(default=30, ge=1, le=600)
    match_distance: float = Field(default=0.5, ge=0, le=2)
    max_rooms: int = Field(default=200, ge=1)


class RelaySettings(_Section):
    urls: tuple[Annotated[str, StringConstraints(pattern=r"^turns?:\S+$")], ...] = ()
    secret: SecretStr | None = None
    cloudflare_key_id: Annotated[str, StringConstraints(pattern=r"^[\w-]+$")] | None = None
    cloudflare_token: SecretStr | None = None

    @model_validator(mode="after")
    def _come_in_pairs(self) -> Self:
        if bool(self.urls) != bool(self.secret):
            raise ValueError("urls and secret must be set together")
        if bool(self.cloudflare_key_id) != bool(self.cloudflare_token):
            raise ValueError("cloudflare_key_id and cloudflare_token must be set together")
        return self


def model_that_fits() -> str:
    return "small" if usable_memory() >= _BYTES_TO_BUILD_SMALL else "base"


def on_community_cloud() -> bool:
    """Streamlit's free hosting checks every app out under this folder."""
    return Path(__file__).is_relative_to("/mount/src")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="SONHARF_",
        env_nested_delimiter="__",
        env_ignore_empty=True,
        extra="forbid",
        frozen=True,
    )

    data_dir: Path = Field(default_factory=lambda: user_data_path("sonharf"))
    cache_dir: Path = Field(default_factory=lambda: user_cache_path("sonharf"))
    database_url: Annotated[str, StringConstraints(pattern=r"^(sqlite|postgres)\S*://")] | None = (
        None
    )
    redis_url: Annotated[str, StringConstraints(pattern=r"^(rediss?|unix)://")] | None = None
    public_url: WebAddress | None = None
    temporary_disk: bool = Field(default_factory=on_community_cloud)
    max_visitors: int = Field(default_factory=lambda: 60 if on_community_cloud() else 400, ge=1)
    max_speakers: int = Field(default=20, ge=1)
    contact: Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)] | None = None
    operator_password: Password | None = None
    metrics_token: Password | None = None

    model: str = Field(default_factory=model_that_fits)
    device: Literal["cpu", "cuda"] = "cpu"
    hearing_queue: int = Field(default=8, ge=1, le=256)
    gtts: bool = True
    webrtc: bool = True

    chain: ChainSettings = ChainSettings()
    hunt: HuntSettings = HuntSettings()
    relay: RelaySettings = RelaySettings()

    @property
    def forgets_scores(self) -> bool:
        """Whether a restart loses the stored games."""
        return self.temporary_disk and (self.database_url or "sqlite").startswith("sqlite")

    @field_validator("model")
    @classmethod
    def _names_a_model(cls, model: str) -> str:
        if model in (NO_MODEL, *MODEL_SIZES) or Path(model).expanduser().is_dir():
            return model
        if model.endswith(".en"):
            raise ValueError("this model knows only English, and the game needs Turkish too")
        if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", model):
            sizes = ", ".join(MODEL_SIZES)
            raise ValueError(f"{model!r} is not a size ({sizes}), a hub name or a folder")
        return model

    @field_validator("data_dir", "cache_dir")
    @classmethod
    def _is_a_folder(cls, path: Path) -> Path:
        path = path.expanduser().absolute()
        if any(part.is_file() for part in (path, *path.parents)):
            raise ValueError("this is a file, not a folder")
        return path


class _SettingsOverFile(Settings):
    """The arguments are the settings file's values, which variables override."""

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings


def load_settings() -> Settings:
    """Read $SONHARF_CONFIG, or sonharf.toml in the current folder, and the environment."""
    _warn_of_unknown_variables()
    named = os.environ.get("SONHARF_CONFIG")
    path = Path(named or "sonharf.toml")
    try:
        return _SettingsOverFile(**(_read_toml(path) if named or path.exists() else {}))
    except SourceError as error:
        raise SettingsError(f"Bad setting: {error}") from None
    except ValidationError as error:
        # The values stay out of the message: some are passwords.
        faults = [
            f"Bad setting {'.'.join(map(str, fault['loc']))}: "
            + ("there is no such setting" if fault["type"] == "extra_forbidden" else fault["msg"])
            for fault in error.errors()
        ]
        hint = f"Mend it in {path} or in its SONHARF_* variable."
        raise SettingsError("\n".join([*faults, hint])) from None


def _warn_of_unknown_variables() -> None:
    """Not an error, since hosts such as Kubernetes set variables that begin with an app's name."""
    for variable in os.environ:
        name = re.match(r"sonharf_(?!config$|test_)(.*?)(__|$)", variable.lower())
        if name and name[1] not in Settings.model_fields:
            _log.warning("%s is ignored: there is no such setting.", variable)


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise SettingsError(f"Cannot read the settings in {path}: {error}") from None
