"""Who is calling, and what they may do."""

import hashlib
import hmac
import secrets
from collections.abc import Iterable
from datetime import datetime

from domain.errors import BadInput, Forbidden, NotFound, Unauthenticated
from domain.frozen import Frozen
from lambdas.services.core.account import AgentToken, Scope
from lambdas.services.core.engine import Engine

AGENT_PREFIX = "ew_agent_"
WEARER = "wearer"
ID_LENGTH = 12


class Caller(Frozen):
    name: str = WEARER
    downstream: bool = False
    page: str = "http://127.0.0.1:8790/"
    scopes: tuple[Scope, ...] = ()

    def as_agent(self) -> "Caller":
        return self if self.downstream else self.but(name="wearer, as an agent", downstream=True)

    def must_be_wearer(self) -> None:
        if self.downstream:
            raise Forbidden(f"Only the wearer may do this. They can at {self.page}")

    def lacks(self, scope: Scope) -> str | None:
        """Why the caller may not reach what a scope covers, if so."""
        if scope in self.scopes:
            return None
        return f"This token lacks the scope `{scope}`. The wearer can allow it at {self.page}#/settings"

    def must_have(self, scope: Scope) -> None:
        if reason := self.lacks(scope):
            raise Forbidden(reason)


class TokenView(Frozen):
    id: str
    name: str
    created_at: datetime
    scopes: list[Scope] = []
    token: str | None = None  # given once, when it is made


class Tokens(Frozen):
    tokens: list[TokenView]


def authenticate(engine: Engine, token: str | None, page: str) -> Caller:
    if not token:
        raise Unauthenticated("A token is needed. Open the sign-in link, or send Authorization: Bearer.")
    if token.startswith(AGENT_PREFIX):
        if found := engine.records.get(AgentToken, _digest(token)):
            return Caller(name=f"agent {found.agent}", downstream=True, page=page, scopes=found.scopes)
    elif (expected := engine.wearer_token()) and hmac.compare_digest(_digest(token), _digest(expected)):
        return Caller(page=page)
    raise Unauthenticated("That token is not valid here. It may have been revoked.")


def create_token(engine: Engine, caller: Caller, name: str, scopes: Iterable[Scope] = ()) -> TokenView:
    caller.must_be_wearer()
    if any(token.agent == name for token in engine.records.all(AgentToken)):
        raise BadInput("A token with that name exists. Revoke it first, or pick another name.")
    secret = AGENT_PREFIX + secrets.token_urlsafe(32)
    token = AgentToken(digest=_digest(secret), agent=name, created_at=engine.clock(), scopes=tuple(sorted({*scopes})))
    return _view(engine.records.save(token)).but(token=secret)


def list_tokens(engine: Engine, caller: Caller) -> Tokens:
    caller.must_be_wearer()
    return Tokens(tokens=sorted(map(_view, engine.records.all(AgentToken)), key=lambda view: view.created_at))


def set_scopes(engine: Engine, caller: Caller, id: str, scopes: Iterable[Scope]) -> TokenView:
    caller.must_be_wearer()
    return _view(engine.records.save(_token(engine, id).but(scopes=tuple(sorted({*scopes})))))


def revoke_token(engine: Engine, caller: Caller, id: str) -> Tokens:
    caller.must_be_wearer()
    engine.records.commit(delete=[_token(engine, id)])
    return list_tokens(engine, caller)


def token_id(secret: str) -> str:
    return _digest(secret)[:ID_LENGTH]


def _token(engine: Engine, id: str) -> AgentToken:
    if found := next((token for token in engine.records.all(AgentToken) if _view(token).id == id), None):
        return found
    raise NotFound("There is no such token.")


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _view(token: AgentToken) -> TokenView:
    return TokenView(id=token.digest[:ID_LENGTH], name=token.agent, created_at=token.created_at, scopes=[*token.scopes])
