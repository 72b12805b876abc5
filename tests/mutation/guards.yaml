# Each guard is `name: [its code, the same broken]`, under its file and the tests that must notice.
- file: domain/consent/gate.py
  tests: tests/consent/test_ledger.py
  guards:
    gate releases only consent: ["self.standing(words) is Standing.CONSENTED", "not self.standing(words).refused"]
    gate hides a refusal from the wearer: [" or self.standing(words).refused else Shown", " else Shown"]
    gate scrubs what it releases: ["Released(results[index].text)", "Released(texts[index])"]
    gate gives people placeholders: ["return self._placeholders.setdefault(within, Placeholders()).person(name)", "return name"]
- file: domain/consent/gate.py
  tests: tests/consent/test_forgetting.py
  guards:
    gate stores no refused quote: ["if self.voice(quote.origins).standing.refused else quote", "if False else quote"]
- file: domain/consent/ledger.py
  tests: tests/consent/test_ledger.py
  guards:
    gate lets consent expire: ["return Standing.UNKNOWN if expired else self.state", "return self.state"]
    gate keeps a refusal after un-enrolment: ["if leaving.state.refused else []", "if False else []"]
    gate bounds a roster in time: [" and roster.until >= start", ""]
- file: domain/consent/voices.py
  tests: tests/consent/test_gate.py
  guards:
    attribution of unknown is nobody: ["NOBODY = Voice()", "NOBODY = WEARER"]
    attribution by a roster of me alone: ["if present in ({WEARER}, {ON_AIR}):", "if WEARER in present:"]
    attribution beside a refusal: ["if voice and voice.standing.refused)", "if False)"]
    attribution in private hours only restricts: ["return least_consenting([voice, *self._restrictions(origin)])", "return [voice, *self._restrictions(origin)][-1]"]
- file: domain/consent/voices.py
  tests: tests/receipts/test_receipts.py
  guards:
    attribution heeds not me: ["if voice and not (mine is False and voice == WEARER):", "if voice:"]
- file: domain/receipts/receipt.py
  tests: tests/consent/test_ledger.py
  guards:
    gate makes a fact follow its line: ["origins=follows, confirmed=self.fact.confirmed", "origins=follows, confirmed=True"]
- file: lambdas/services/receipts/queries.py
  tests: tests/consent/test_ledger.py
  guards:
    gate holds for search: ["if in_quote and not reading.may_read(quote):", "if False:"]
- file: lambdas/services/receipts/examine.py
  tests: tests/consent/test_forgetting.py
  guards:
    gate writes on the ledger's version: ["stale=False), *news, unchanged=[moment.ledger])", "stale=False), *news)"]
- file: lambdas/services/engine.py
  tests: tests/consent/test_forgetting.py
  guards:
    purge is not refilled: ["return max(retained, self.ledger.purged_at or retained)", "return retained"]
- file: lambdas/adapters/sqlite.py
  tests: tests/consent/test_forgetting.py
  guards:
    erasure reaches the files: ["        if self._path:\n            with", "        if False:\n            with"]

- file: lambdas/services/following/reconcile.py
  tests: tests/following/test_reconcile.py
  guards:
    cursor moves after queueing: ["        _queue(engine, feed)", "        cursor = engine.records.save(cursor.but(position=feed.next_cursor)); _queue(engine, feed)"]
    cursor looks back: ["cursor_at(looked_back_at - LOOK_BACK), None", "cursor_at(engine.clock()), None"]
    cursor recovers by listing: ["feed, position = engine.bee.changes(None), None", "feed = engine.bee.changes(None)"]
    cursor watches open conversations: ["    _watch_open_conversations(engine, woken)\n", ""]
    cursor holds a lease: ["    return lease.until <= now", "    return True"]
- file: lambdas/services/following/work.py
  tests: tests/following/test_reconcile.py
  guards:
    cursor reruns a job asked for again: ["if done and d.stamp == due.stamp", "if done"]
- file: lambdas/services/receipts/search.py
  tests: tests/receipts/test_receipts.py
  guards:
    failed search is not no-evidence: ["            raise self.failures[0]", "            pass"]
- file: lambdas/services/receipts/facts.py
  tests: tests/receipts/test_receipts.py
  guards:
    old line never vouches for an edit: ["receipt.but(finding=None, stale=True,", "receipt.but(stale=True,"]

- file: lambdas/services/receipts/reminders.py
  tests: tests/receipts/test_deciding.py
  guards:
    tick needs a completed to-do: ['if todo and todo.completed and reminder.state == "open":', 'if todo and reminder.state == "open":']
    tick is not our own closing: ['if todo and todo.completed and reminder.state == "open":', "if todo and todo.completed:"]
    tick needs our tag: ["if receipt and still_ours and", "if receipt and"]
    tick is for the fact as it rang: [" and fingerprint(receipt.fact.text) == reminder.fact and", " and"]
    tick spares a decided fact: [" and receipt.undecided:", ":"]
    tick is read directly too: [" and not ours.completed}", "}"]
- file: domain/receipts/receipt.py
  tests: tests/receipts/test_deciding.py
  guards:
    tick spares an edited fact: ["if in_bee.text != wish.seen.text:", "if False:"]
    tick spares a confirmed fact: ["if in_bee.confirmed and not wish.seen.confirmed:", "if False:"]
    tick spares a supported fact: ['if wish.via != "wearer" and not self.doubtful:', "if False:"]
- file: lambdas/services/receipts/decisions.py
  tests: tests/receipts/test_deciding.py
  guards:
    tick waits for unread talk: ['if wish.via != "wearer" and (receipt.unsettled or news):', "if False:"]
    read-back keeps tags: ["tags = in_bee.tags or (", "tags = () or ("]
- file: lambdas/services/receipts/wrist.py
  tests: tests/receipts/test_wrist.py
  guards:
    wrist keeps to its budget: ["budget.spent >= settings.reminders_per_day", "False"]
    wrist rings only fresh facts: [", pool, after=sortable(now - FRESH))", ", pool)"]
- file: lambdas/services/bee_writes.py
  tests: tests/receipts/test_deciding.py
  guards:
    read-back of a deletion: ["return True if bee.fact(id) is None else None", "return True"]
    read-back of a confirmation: ["return found if found and same and set(found.tags) >= set(wanted.tags) else None", "return wanted"]
- file: lambdas/services/bee_writes.py
  tests: tests/receipts/test_wrist.py
  guards:
    read-back before a second try: ["answer = read_back(bee, earlier) if earlier else None", "answer = None"]
    read-back waits out a write in flight: ["if earlier and earlier.busy_until > now:", "if False:"]
- file: lambdas/adapters/bee/connection.py
  tests: tests/adapters/test_bee.py
  guards:
    read-back trusts only Bee's not found: [" and _is_bees_own(response)", ""]

- file: lambdas/services/receipts/decisions.py
  tests: tests/receipts/test_deciding.py
  guards:
    tick spares the last copy: [" or _last_copy(engine, receipt, wish)", ""]

- file: domain/receipts/polarity.py
  tests: tests/domain/test_matching.py
  guards:
    polarity bars the opposite: ["return 2 * sum(clashes) >= len(clashes) > 0", "return False"]
    polarity is per clause: ["for clause in clauses(words):", "for clause in [words]:"]
    polarity reads past a false negative: ['text = ONLY_SOUNDS_NEGATIVE.sub(lambda hit: " ".join("_" for _ in hit.group().split()), plain(clause))', "text = plain(clause)"]
- file: domain/receipts/verdict.py
  tests: tests/receipts/test_receipts.py
  guards:
    attribution of support to the wearer alone: ["    if not _is_wearers(match):\n", "    if False:\n"]
- file: lambdas/services/receipts/examine.py
  tests: tests/receipts/test_second_opinion.py
  guards:
    polarity and the rules outrank Bedrock: [" and match.objection is None:", ":"]
- file: domain/drift/hearing/gate.py
  tests: tests/domain/test_hearing.py
  guards:
    grounding gives a value to one property: ["        found = _unrivalled(reading, found)", "        pass"]
    grounding needs a known place: ["if said or not _is_unqualified(reading, around):", "if said:"]
- file: domain/drift/hearing/ear.py
  tests: tests/domain/test_hearing_ear.py
  guards:
    grounding of a proposal's property: ["if not system or proposal.property not in system.properties:", "if not system:"]
    grounding is for the topic proposed: [" if (c.topic.system, c.topic.property) == (proposal.system, proposal.property))", ")"]

- file: lambdas/services/drift/correcting.py
  tests: tests/drift/test_cards.py
  guards:
    correction only for a fresh claim: ["if moment.now - s.at < FRESH", "if True"]
    correction only for the wearer's claim: ["is Whose.WEARER", "is not None"]

- file: lambdas/services/access.py
  tests: tests/doors/test_api.py
  guards:
    token of an agent changes nothing: ["        if self.downstream:\n            raise", "        if False:\n            raise"]
    token of an agent is downstream: ['{found.agent}", downstream=True', '{found.agent}", downstream=False']
    token must match: [" and hmac.compare_digest(_digest(token), _digest(expected))", ""]
    token can be revoked: ["    engine.records.commit(delete=found)\n", ""]
- file: lambdas/handlers/mcp/tools.py
  tests: tests/doors/test_mcp.py
  guards:
    token of the wearer is downstream in MCP: ["caller.as_agent()", "caller"]
- file: lambdas/services/engine.py
  tests: tests/following/test_reconcile.py
  guards:
    token of another account is refused: ["if account.wearer.id != wearer.id:", "if False:"]
- file: cli/server.py
  tests: tests/doors/test_api.py
  guards:
    token is safe from a rebound host: ['self.headers["Host"] not in ours or ', ""]
