"""The settings that come from the environment."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

BEE_API = "https://api.developer.bee.amazon.dev"


class Environment(BaseSettings):
    """Each is `EARWITNESS_` and its name in capitals, unless it has an alias."""

    model_config = SettingsConfigDict(env_prefix="EARWITNESS_", env_ignore_empty=True, hide_input_in_errors=True)

    bee_api_url: str | None = Field(default=None, alias="BEE_API_URL")
    bee_ca_file: Path | None = Field(default=None, alias="BEE_CA_FILE")
    registry: Path | None = None
    bedrock_model: str | None = None
    github_url: str = "https://api.github.com"
    sentry_url: str = "https://sentry.io"


class Laptop(Environment):
    bee_token: SecretStr | None = Field(default=None, alias="BEE_TOKEN")
    bee_config_dir: Path | None = Field(default=None, alias="BEE_CONFIG_DIR")
    bee_force_file_store: str = Field(default="", alias="BEE_FORCE_FILE_STORE")
    sentry_token: SecretStr | None = Field(default=None, alias="SENTRY_AUTH_TOKEN")
    github_token: SecretStr | None = Field(default=None, alias="GITHUB_TOKEN")
    home: Path | None = None
    url: str | None = None
    token: SecretStr | None = None

    @property
    def folder(self) -> Path:
        return self.home.expanduser() if self.home else user_data_path("earwitness", appauthor=False)


class Lambda(Environment):
    """Set by the stack. A function is given only those that it uses."""

    service: str = "Earwitness"
    table: str
    live_queue: str = ""
    backlog_queue: str = ""
    dead_letter_queue: str = ""
    tokens_secret: str
    wearer_secret: str | None = None
    reconcile_function: str | None = None
    models_bucket: str = ""
    models_key: str = ""
