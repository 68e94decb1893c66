"""What all models reached over HTTP share."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from clinaudit.models.base import Model
from clinaudit.models.client import Client
from clinaudit.models.credentials import fetch_token
from clinaudit.models.http_options import HttpOptions
from clinaudit.models.keys import filled, filled_url
from clinaudit.models.tokens import Tokens

Options = TypeVar("Options", bound=HttpOptions)


class RemoteModel(Model[Options]):
    def __init__(self, options: Options, seed: int) -> None:
        super().__init__(options, seed)
        self.concurrency = options.concurrency
        self.checks_prompts = options.check_prompt_tokens is not False
        # What a run folder knows it by, if its study once wrote out a key that now comes from the environment.
        self.former_identity: dict[str, Any] | None = None

    @abstractmethod
    def stated_identity(self) -> dict[str, Any]:
        """Return the identity as the study states it, with no variable filled in."""

    def identity(self) -> dict[str, Any]:
        return self.former_identity or self.stated_identity()

    def written_out(self, secret: Callable[[str], str]) -> list[dict[str, Any]]:
        """Return the identities that the model had if its study once held these values in place of its variables."""
        stated = self.stated_identity()
        plain: dict[str, Any] = filled(stated, secret)
        return [plain, plain | {"url": filled_url(stated["url"], secret)}] if "url" in stated else [plain]

    def notices(self) -> list[str]:
        return self.options.key_notices()

    async def connect(
        self, key_env: str | None, key_headers: Sequence[str], headers: Mapping[str, str]
    ) -> None:
        credentials = self.options.sign_in()
        self.client = Client(self.options, None if credentials else key_env, key_headers, headers)
        self.mask = self.client.mask
        if credentials:
            self.client.tokens = Tokens(partial(fetch_token, self.options, credentials), self.mask)
            try:
                await self.client.tokens.current()
            except BaseException:
                await self.close()
                raise

    async def close(self) -> None:
        await self.client.close()
