"""Signing in to Azure, Google Cloud and AWS with their own libraries, which find the user's credentials and block.

Each call starts from nothing, so that it never gets back, from a cache, a token that was just refused.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC

from clinaudit.models.http_options import Credentials
from clinaudit.models.tokens import Token

AZURE_SCOPE = "https://cognitiveservices.azure.com/.default"
GOOGLE_SCOPE = "https://www.googleapis.com/auth/cloud-platform"


def _azure(credentials: Credentials, _region: str | None) -> Token:
    from azure.identity import DefaultAzureCredential

    with DefaultAzureCredential() as found:
        token = found.get_token(credentials.scope or AZURE_SCOPE)
    return Token.bearer(token.token, token.expires_on)


def _google(credentials: Credentials, _region: str | None) -> Token:
    import google.auth
    from google.auth.transport.requests import Request

    found, _ = google.auth.default(scopes=[credentials.scope or GOOGLE_SCOPE])
    found.refresh(Request())  # type: ignore[no-untyped-call]
    # A person's own sign-in must name the project whose quota it uses.
    quota = {"x-goog-user-project": found.quota_project_id} if found.quota_project_id else {}
    return Token.bearer(
        str(found.token), found.expiry and found.expiry.replace(tzinfo=UTC).timestamp(), quota
    )


def _aws(credentials: Credentials, region: str | None) -> Token:
    from botocore.auth import SigV4Auth
    from botocore.awsrequest import AWSRequest
    from botocore.exceptions import NoCredentialsError
    from botocore.session import Session

    found = Session(profile=credentials.profile).get_credentials()
    if found is None:
        raise NoCredentialsError
    keys = found.get_frozen_credentials()
    signer = SigV4Auth(keys, "bedrock", region)

    def signed(method: str, url: str, body: bytes) -> Mapping[str, str]:
        request = AWSRequest(method, url, {"Content-Type": "application/json"}, body)
        signer.add_auth(request)
        return dict(request.headers.items())

    # botocore has no public way to ask when temporary keys end. Without it, they are renewed once refused.
    end = getattr(found, "_expiry_time", None)
    return Token(signed, list(filter(None, keys[:3])), end and end.timestamp())


@dataclass(frozen=True)
class Cloud:
    name: str
    package: str
    fix: str
    fetch: Callable[[Credentials, str | None], Token]


CLOUDS = {
    "azure": Cloud(
        "Azure",
        "azure-identity",
        "Run `az login`, or set AZURE_TENANT_ID, AZURE_CLIENT_ID and AZURE_CLIENT_SECRET.",
        _azure,
    ),
    "google": Cloud(
        "Google Cloud",
        "google-auth",
        "Run `gcloud auth application-default login`, or set GOOGLE_APPLICATION_CREDENTIALS.",
        _google,
    ),
    "aws": Cloud("AWS", "botocore", "Run `aws sso login`, or set AWS_PROFILE or the AWS keys.", _aws),
}
