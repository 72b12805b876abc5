"""Who is calling, and what they may do."""

import hashlib
import hmac
import secrets
from datetime import datetime

from domain.errors import BadInput, Forbidden, NotFound, Unauthenticated
from domain.frozen import Frozen
from lambdas.services.core.account import AgentToken
from lambdas.services.core.engine import Engine

AGENT_PREFIX = "ew_agent_"
WEARER = "wearer"


class Caller(Frozen):
    name: str = WEARER
    downstream: bool = False
    page: str = "http://127.0.0.1:8790/"

    def as_agent(self) -> "Caller":
        return self if self.downstream else self.but(name="wearer, as an agent", downstream=True)

    def must_be_wearer(self) -> None:
        if self.downstream:
            raise Forbidden(f"Only the wearer may do this. They can at {self.page}")


class TokenView(Frozen):
    id: str
    name: str
    created_at: datetime
    token: str | None = None  # given once, when it is made


class Tokens(Frozen):
    tokens: list[TokenView]


def authenticate(engine: Engine, token: str | None, page: str) -> Caller:
    if not token:
        raise Unauthenticated("A token is needed. Open the sign-in link, or send Authorization: Bearer.")
    if token.startswith(AGENT_PREFIX):
        if found := engine.records.get(AgentToken, _digest(token)):
            return Caller(name=f"agent {found.agent}", downstream=True, page=page)
    elif (expected := engine.wearer_token()) and hmac.compare_digest(_digest(token), _digest(expected)):
        return Caller(page=page)
    raise Unauthenticated("That token is not valid here. It may have been revoked.")


def create_token(engine: Engine, caller: Caller, name: str) -> TokenView:
    caller.must_be_wearer()
    if any(token.agent == name for token in engine.records.all(AgentToken)):
        raise BadInput("A token with that name exists. Revoke it first, or pick another name.")
    secret = AGENT_PREFIX + secrets.token_urlsafe(32)
    token = engine.records.save(AgentToken(digest=_digest(secret), agent=name, created_at=engine.clock()))
    return _view(token).but(token=secret)


def list_tokens(engine: Engine, caller: Caller) -> Tokens:
    caller.must_be_wearer()
    return Tokens(tokens=sorted(map(_view, engine.records.all(AgentToken)), key=lambda view: view.created_at))


def revoke_token(engine: Engine, caller: Caller, id: str) -> Tokens:
    caller.must_be_wearer()
    found = [token for token in engine.records.all(AgentToken) if _view(token).id == id]
    if not found:
        raise NotFound("There is no such token.")
    engine.records.commit(delete=found)
    return list_tokens(engine, caller)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _view(token: AgentToken) -> TokenView:
    return TokenView(id=token.digest[:12], name=token.agent, created_at=token.created_at)
