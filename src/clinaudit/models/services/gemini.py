"""Gemini's generateContent format, from the Gemini API or from Vertex AI."""

from typing import Any
from urllib.parse import quote

from clinaudit.core.trials import Request
from clinaudit.models.log_probabilities import ALTERNATIVES, Token
from clinaudit.models.services.base import Body, ServedModel, temperature_of, typed
from clinaudit.models.services.endings import status_of
from clinaudit.models.services.routes import joined, vertex_url
from clinaudit.models.usage import count

_ROLES = {"user": "user", "assistant": "model"}


class Gemini(ServedModel):
    endings = ("/v1beta", "/v1")
    limit_field = "generationConfig.maxOutputTokens"
    effort_field = "generationConfig.thinkingConfig.thinkingLevel"
    asking_logprobs = {"generationConfig": {"responseLogprobs": True, "logprobs": ALTERNATIVES}}

    @property
    def version(self) -> str:
        """The SDK's default, unless the study names another, or an alias that only the beta version knows."""
        address = (self.options.base_url or [""])[0].rstrip("/")
        beta = address.endswith("/v1beta") or self.options.target.endswith("-latest")
        return quote(self.options.api_version or ("v1beta" if beta else "v1"))

    @property
    def resource(self) -> str:
        target = self.options.target
        return quote(target if "/" in target else f"models/{target}")

    def url(self, root: str) -> str:
        return joined(root, f"/{self.version}/{self.resource}:generateContent")

    def effort(self, level: str) -> str:
        return level.upper()

    def settings(self, request: Request) -> Body:
        config = temperature_of(request)
        if schema := self.schema(request):
            config |= {"responseMimeType": "application/json", "responseJsonSchema": schema}
        return {"generationConfig": config}

    def content(self, request: Request) -> Body:
        turns = [
            {"role": _ROLES[each["role"]], "parts": [{"text": each["content"]}]} for each in request.dialogue
        ]
        content: Body = {"contents": turns}
        if request.system:
            content["systemInstruction"] = {"role": "user", "parts": [{"text": request.system}]}
        return content

    def tokens(self, body: Body) -> list[Token]:
        def read(candidate: Body) -> tuple[str, float]:
            # The service leaves out an empty text and a value of zero.
            return candidate.get("token", ""), float(candidate.get("logProbability", 0))

        result = body["candidates"][0]["logprobsResult"]
        return [
            Token(read(chosen)[0], list(map(read, top["candidates"])))
            for chosen, top in zip(result["chosenCandidates"], result["topCandidates"], strict=True)
        ]

    def reply(self, body: Body) -> dict[str, Any] | None:
        usage, blocked = body.get("usageMetadata"), (body.get("promptFeedback") or {}).get("blockReason")
        if not (blocked or body.get("candidates") or usage):
            return None
        candidate = (body.get("candidates") or [{}])[0]
        finish = typed(blocked or candidate.get("finishReason"), str)
        parts = (candidate.get("content") or {}).get("parts") or ()
        status = status_of(self.name, finish, unknown="truncated")
        return {
            "status": "refused" if blocked else status,
            "text": "".join(part.get("text", "") for part in parts if not part.get("thought")),
            "reason": finish,
            "answered_by": typed(body.get("modelVersion"), str),
            "input_tokens": count(usage, "promptTokenCount"),
            "output_tokens": _output_tokens(usage),
            "cached_tokens": count(usage, "cachedContentTokenCount") or 0,
        }


class VertexGemini(Gemini):
    def url(self, root: str) -> str:
        return vertex_url(self.options, root, "google", "generateContent")


def _output_tokens(usage: Any) -> int | None:
    """Count the output tokens, thoughts included. The service leaves out a count of zero."""
    if not (usage and isinstance(usage, dict)):
        return None
    return count({"candidatesTokenCount": 0} | usage, "candidatesTokenCount", "thoughtsTokenCount")
