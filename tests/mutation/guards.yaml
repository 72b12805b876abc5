# Each guard is `name: [its code, the same broken]`, under its file and the tests that must notice.
- file: domain/consent/gate.py
  tests: tests/consent/test_ledger.py
  guards:
    gate releases only consent: ["self.standing(words) is Standing.CONSENTED", "not self.standing(words).refused"]
    gate hides a refusal from the wearer: [" or self.standing(words).refused else Shown", " else Shown"]
    gate scrubs what it releases: ["Released(scrubbed.text)", "Released(words.heard.text)"]
- file: domain/consent/downstream.py
  tests: tests/consent/test_ledger.py
  guards:
    gate gives people placeholders: ["person(name) if self._is_other(name) else name", "person(name) if False else name"]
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
    attribution beside a refusal: ["if voice and voice.standing.refused]", "if False]"]
    attribution in private hours only restricts: ["return least_consenting([voice, *self._restrictions(origin)])", "return [voice, *self._restrictions(origin)][-1]"]
- file: domain/consent/voices.py
  tests: tests/receipts/test_receipts.py
  guards:
    attribution heeds not me: ["if voice and not (mine is False and voice == WEARER):", "if voice:"]
- file: domain/receipts/receipt.py
  tests: tests/consent/test_ledger.py
  guards:
    gate makes a fact follow its line: ["confirmed=self.fact.confirmed, hidden", "confirmed=True, hidden"]
- file: lambdas/services/receipts/queries.py
  tests: tests/consent/test_ledger.py
  guards:
    gate holds for search: ["raw and raw & keywords(viewer.searchable(words), wearer)", "raw"]
- file: lambdas/services/receipts/examine.py
  tests: tests/consent/test_forgetting.py
  guards:
    gate writes on the ledger's version: ["examined, *news, unchanged=[moment.ledger])", "examined, *news)"]
- file: lambdas/services/core/engine.py
  tests: tests/consent/test_forgetting.py
  guards:
    purge is not refilled: ["(retained, self.ledger.purged_at, ", "(retained, "]
- file: lambdas/adapters/sqlite.py
  tests: tests/consent/test_forgetting.py
  guards:
    erasure reaches the files: ["        if self._path:\n            with", "        if False:\n            with"]

- file: lambdas/services/workflows/following/reconcile.py
  tests: tests/following/test_reconcile.py
  guards:
    cursor moves after queueing: ["        _queue(engine, feed)", "        cursor = engine.records.save(cursor.but(position=feed.next_cursor)); _queue(engine, feed)"]
    cursor looks back: ["cursor_at(looked_back_at - LOOK_BACK), None", "cursor_at(engine.clock()), None"]
    cursor recovers by listing: ["feed, position = engine.bee.changes(None), None", "feed = engine.bee.changes(None)"]
    cursor watches open conversations: ["    _watch_open_conversations(engine, woken)\n", ""]
    cursor holds a lease: ["    if not is_waiting(now, lease.until, LEASE):", "    if True:"]
- file: lambdas/services/core/transcripts.py
  tests: tests/consent/test_restrictions.py::test_a_transcript_in_memory_follows_the_ledger_and_the_clock
  guards:
    memory of a transcript follows consent: ["moment.wearer, standings, wordless)", "moment.wearer, wordless)"]
    memory of a transcript follows retention: ["standings, wordless)", "standings)"]
- file: lambdas/services/reminders/todos.py
  tests: tests/following/test_reconcile.py::test_a_reminder_whose_job_was_never_asked_for_is_mended_by_a_later_pass
  guards:
    pass works out each reminder again: ["if ringing and read_all:", "if False:"]
- file: lambdas/services/workflows/following/conversations.py
  tests: tests/consent/test_restrictions.py::test_a_quote_leaves_the_wrist_with_the_transcript_that_gives_it_to_someone_who_refused
  guards:
    wrist follows a final transcript: ["nudge_reminder(engine, receipt.fact.id)", "pass"]
- file: lambdas/services/core/jobs.py
  tests: tests/following/test_reconcile.py
  guards:
    cursor reruns a job asked for again: ["if done and d.stamp == due.stamp", "if done"]
- file: lambdas/services/receipts/search.py
  tests: tests/receipts/test_receipts.py
  guards:
    failed search is not no-evidence: ["            raise self.failures[0]", "            pass"]
- file: domain/receipts/receipt.py
  tests: tests/receipts/test_receipts.py
  guards:
    old line never vouches for an edit: ["receipt.but(finding=None).once(", "receipt.once("]

- file: lambdas/services/reminders/todos.py
  tests: tests/receipts/test_deciding.py
  guards:
    tick needs a completed to-do: ['if todo and todo.completed and reminder.state is ReminderState.OPEN:', 'if todo and reminder.state is ReminderState.OPEN:']
    tick is not our own closing: ['if todo and todo.completed and reminder.state is ReminderState.OPEN:', "if todo and todo.completed:"]
    tick needs our tag: [" if owner.tag(reminder.about) in todo.text else []", ""]
    tick is read directly too: [" and not ours.completed}", "}"]
- file: lambdas/services/receipts/ringing.py
  tests: tests/receipts/test_deciding.py
  guards:
    tick is for the fact as it rang: [" or fingerprint(receipt.fact.text) != reminder.fact:", ":"]
    tick spares a decided fact: [" if receipt.undecided or receipt.out_of_date else []", ""]
- file: domain/receipts/receipt.py
  tests: tests/receipts/test_deciding.py
  guards:
    tick spares an edited fact: ["if in_bee.text != wish.seen.text:", "if False:"]
    tick spares a confirmed fact: ["if in_bee.confirmed and not wish.seen.confirmed:", "if False:"]
    tick spares a supported fact: ["(in_bee.confirmed or not self.doubtful)", "in_bee.confirmed"]
- file: lambdas/services/receipts/carrying_out.py
  tests: tests/receipts/test_deciding.py
  guards:
    tick waits for unread talk: ['if wish.via != "wearer" and (receipt.unsettled or news):', "if False:"]
    read-back keeps tags: ["in_bee.tags or (wish.seen.tags if receipt.restored_from", "() or (wish.seen.tags if receipt.restored_from"]
- file: lambdas/services/reminders/ringing.py
  tests: tests/receipts/test_wrist.py
  guards:
    wrist keeps to its budget: ["budget.spent >= settings.reminders_per_day", "False"]
- file: lambdas/services/workflows/backup/ledgers.py
  tests: tests/backup/test_restoring.py
  guards:
    restore keeps a later ledger: ["_both(ours, theirs) if ours.own else theirs.ledger", "theirs.ledger"]
    restore keeps later statements: ["if (id,) in ours.touched else backed_up", "if False else backed_up"]
    restore keeps either copy's refusal: [" and strict.state.refused:", " and False:"]
    restore keeps later private hours: ["(*a.private_hours, *b.private_hours)", "b.private_hours"]
    restore keeps a later purge: ["(a.purged_at, b.purged_at)", "(b.purged_at,)"]
- file: domain/consent/disagreements.py
  tests: tests/backup/test_restoring.py
  guards:
    restore opens nothing by a disputed roster: ["(*roster.names, OTHERS)", "roster.names"]
    restore keeps a later erasure: ["(one.erased_at, other.erased_at)", "(other.erased_at,)"]
- file: lambdas/services/workflows/backup/admitting.py
  tests: tests/backup/test_restoring.py
  guards:
    restore stores no refused quote: ["return regated(moment, receipt)", "return receipt"]
    restore stores nothing expired: ["if has_expired(offered, moment.certain):", "if False:"]
    restore stores no relabelled claim: ["_as_labelled_now(records, offered))", "offered)"]
    restore repeats no deletion: ["offered.but(wish=None, offered=True)", "offered.but(offered=True)"]
    restore takes no old tick: ["offered.after(ReminderEvent.UNWANTED).but(outcome=\"restored\")", "offered"]
    restore takes no quote that became a refuser's: ["_relabelled(records, moment, offered))", "offered)"]
    restore keeps a later setting: ["s.chosen_at.get(name, NEVER), ", "NEVER, "]
- file: lambdas/services/workflows/backup/restoring.py
  tests: tests/backup/test_restoring.py
  guards:
    restore refuses another account: ["not in (None, account.wearer.id)", "is False"]
    restore of a longer retention brings nothing back: ["present.but(expired_before=moment.expired_before)", "present"]
    restore refuses a ledger that has moved: ["held.version != ledger_version", "False"]
- file: lambdas/services/workflows/backup/ledgers.py
  tests: tests/backup/test_restoring.py::test_an_older_backup_lifts_nothing_that_an_interrupted_restore_brought
  guards:
    restore keeps what an interrupted one brought: ["ours.ledger.version > last", "False"]
- file: lambdas/services/workflows/backup/making.py
  tests: tests/backup/test_restoring.py
  guards:
    backup is the wearer's alone: ["caller.must_be_wearer()", "pass"]
    backup is of one ledger: ["engine.ledger().version != version", "False"]
    backup holds no refused quote: ["return regated(moment, entity)", "return entity"]
- file: lambdas/services/core/engine.py
  tests: tests/backup/test_damage.py
  guards:
    restore afresh makes a host verify again: ["else:\n            self._learnt.verified_at = None", "else:\n            pass"]
    restore afresh moves a host to the new ledger: ["self._learnt.partition = str(account.wearer.id)", "pass"]
- file: lambdas/services/core/account.py
  tests: tests/backup/test_restoring.py
  guards:
    restore shuts the gate until it finishes: ["if self.restoring != restoring:", "if False:"]
    restore rings nothing again: ["if self.restored_at and now", "if False and now"]
- file: lambdas/services/reminders/todos.py
  tests: tests/backup/test_restoring.py
  guards:
    restore on another host is no tick: ["if todo.text == _closed(owner, reminder):", "if False:"]
- file: cli/backing_up.py
  tests: tests/backup/test_commands.py
  guards:
    backup replaces no file unasked: [" and not overwrite:", " and False:"]
    restore asks first: ["    if not yes:", "    if False:"]
- file: lambdas/adapters/laptop_store.py
  tests: tests/backup/test_damage.py
  guards:
    damaged database is not new when missing: ["for name in (DATABASE, *SIGNS_OF_USE)", "for name in (DATABASE,)"]
    damaged database is not new when empty: ["self._opened.st_size == 0 or ", ""]
    damaged database is not one that is behind: ["if held < copied:", "if False:"]
    damaged database is noticed while open: ["and not self._is_in_place():", "and False:"]
    damaged database has a current copy of its ledger: ["return self._copy_ledger(db)", "return None"]
- file: cli/commands/hosting.py
  tests: tests/doors/test_service.py
  guards:
    service logs no token: ["if unattended:  #", "if False:  #"]
- file: lambdas/adapters/models/checksums.py
  tests: tests/adapters/test_models.py
  guards:
    damaged model fails its checksum: ["if _line(path) not in listed", "if False"]
- file: cli/units.py
  tests: tests/doors/test_service.py
  guards:
    service keeps a percent sign as text: [".replace(\"%\", \"%%\")", ""]
- file: lambdas/services/receipts/ringing.py
  tests: tests/receipts/test_wrist.py
  guards:
    wrist rings only fresh facts: ["under.rings_from(now)", "now - timedelta(days=999)"]
- file: lambdas/services/core/bee_writes.py
  tests: tests/receipts/test_deciding.py
  guards:
    read-back of a deletion: ["return True if bee.fact(id) is None else None", "return True"]
    read-back of a confirmation: ["return found if found and same and set(found.tags) >= set(wanted.tags) else None", "return wanted"]
- file: lambdas/services/core/bee_writes.py
  tests: tests/receipts/test_wrist.py
  guards:
    read-back before a second try: ["answer = read_back(bee, earlier) if earlier else None", "answer = None"]
    read-back waits out a write in flight: ["if earlier and earlier.busy_until > now:", "if False:"]
- file: lambdas/adapters/bee/connection.py
  tests: tests/adapters/test_bee.py::test_only_bees_own_not_found_proves_a_deletion
  guards:
    read-back trusts only Bee's not found: [' and (complaint := _complaint(response))', ' and (complaint := "x")']
- file: lambdas/adapters/bee/connection.py
  tests: tests/adapters/test_bee.py::test_a_not_found_that_passes_proves_nothing
  guards:
    not found is asked twice: ['        return self.read(path)

        ', '        return None

        ']
- file: lambdas/adapters/bee/connection.py
  tests: tests/following/test_not_found.py::test_nothing_is_forgotten_erased_dismissed_or_gone[gateway]
  guards:
    not found needs Bee to be there: ['if not isinstance((self.read(f"/v1/{collection}", {"limit": 1}) or {}).get(collection), list):', 'if False:']
- file: lambdas/adapters/bee/connection.py
  tests: tests/adapters/test_bee.py::test_a_request_with_no_body_names_no_content_type
  guards:
    no content type without a body: [with_body=body is not None, with_body=True]
- file: lambdas/adapters/bee/client.py
  tests: tests/doors/test_doctor_writes.py::test_its_fact_gets_no_receipt_and_does_not_ring
  guards:
    the doctor's fact gets no receipt: [None if is_trial(fact) else fact, fact]
- file: lambdas/services/workflows/doctor_writes.py
  tests: tests/doors/test_doctor_writes.py::test_an_agent_may_not
  guards:
    only the wearer tries writes: [caller.must_be_wearer(), pass]
- file: lambdas/services/workflows/doctor_writes.py
  tests: tests/doors/test_doctor_writes.py::test_it_never_touches_a_fact_of_the_wearers
  guards:
    the doctor touches only its own: [' or not is_trial(made)', '']
- file: lambdas/services/workflows/doctor_writes.py
  tests: tests/doors/test_doctor_writes.py::test_a_caller_that_goes_away_leaves_nothing
  guards:
    a doctor's step deletes its item: ['engine.bee.trial().delete(collection, id)', pass]
- file: lambdas/adapters/sources/sentry.py
  tests: tests/adapters/test_sources_web.py::test_another_projects_rollback_to_a_shared_release_is_not_ours
  guards:
    only our project's deploys count: ['/deploys/", release.project_id)', /deploys/")]
- file: lambdas/adapters/sources/web.py
  tests: tests/adapters/test_sources_web.py::test_a_write_is_not_redirected_to_another_host
  guards:
    a write stays on its host: ['if (moved.to.scheme, moved.to.netloc) != (self._client.base_url.scheme, self._client.base_url.netloc):', 'if False:']
- file: lambdas/adapters/sources/web.py
  tests: tests/adapters/test_sources_web.py::test_a_rate_limit_is_named_and_waited_out
  guards:
    a rate limit is waited out: ["is_waiting(self._clock(), self._limited_until, timedelta(seconds=_LONGEST_WAIT))", 'False']
- file: lambdas/services/drift/correcting.py
  tests: tests/drift/test_pull_request.py::test_a_label_is_not_read_as_markdown
  guards:
    a pull request quotes its labels: ['settlement.evidence, _as_code)', settlement.evidence)]
- file: lambdas/__init__.py
  tests: tests/doors/test_no_telemetry.py::test_importing_our_package_overrides_the_environment
  guards:
    telemetry is off: ['HF_HUB_DISABLE_TELEMETRY="1", ', '']

- file: lambdas/services/receipts/carrying_out.py
  tests: tests/receipts/test_deciding.py
  guards:
    tick spares the last copy: [" or _last_copy(engine, receipt, wish)", ""]

- file: domain/receipts/vetoes.py
  tests: tests/domain/test_matching.py::test_a_number_or_a_name_must_be_said_whatever_the_reader_thinks
  guards:
    veto of a number not said: ["if numbers(fact.words) - numbers(near):", "if False:"]
    veto of a name not said: ["if named := names(fact):", "if named := set():"]
- file: domain/receipts/verdict.py
  tests: tests/receipts/test_receipts.py
  guards:
    attribution of support to the wearer alone: ["    if not _is_wearers(match):\n", "    if False:\n"]
- file: lambdas/services/receipts/examine.py
  tests: tests/receipts/test_second_opinion.py
  guards:
    reader and the vetoes outrank Bedrock: [" and match.objection is None and match.score >= CONCEIVABLE:", ":"]
- file: domain/drift/hearing/gate.py
  tests: tests/domain/test_hearing.py
  guards:
    grounding gives a value to one property: ["return one.rivalry == kept.rivalry", "return False"]
    grounding outranks the reader: [" if not veto(self._scene, queue[0])]", "]"]
- file: domain/drift/hearing/candidates.py
  tests: tests/domain/test_hearing_ear.py
  guards:
    grounding is for the topic proposed: ["if proposal and (proposal.system, proposal.property) !=", "if False and (proposal.system, proposal.property) !="]
- file: domain/drift/hearing/ear.py
  tests: tests/domain/test_hearing_ear.py
  guards:
    grounding takes nothing from a refused voice: ["if line.voice.standing.refused:", "if False:"]

- file: lambdas/services/drift/correcting.py
  tests: tests/drift/test_cards.py
  guards:
    correction only for a fresh claim: ["if moment.now - s.at < FRESH", "if True"]
    correction only for the wearer's claim: ["is Whose.WEARER", "is not None"]

- file: lambdas/services/core/access.py
  tests: tests/doors/test_api.py
  guards:
    token of an agent changes nothing: ["        if self.downstream:\n            raise", "        if False:\n            raise"]
    token of an agent is downstream: ['{found.agent}", downstream=True', '{found.agent}", downstream=False']
    token must match: [" and hmac.compare_digest(_digest(token), _digest(expected))", ""]
- file: lambdas/handlers/mcp/tools.py
  tests: tests/doors/test_mcp.py
  guards:
    token of the wearer is downstream in MCP: ["caller.as_agent()", "caller"]
- file: lambdas/services/core/engine.py
  tests: tests/following/test_reconcile.py
  guards:
    token of another account is refused: ["if account.wearer.id != wearer.id:", "if False:"]
- file: cli/server.py
  tests: tests/doors/test_api.py
  guards:
    token is safe from a rebound host: ['self.headers["Host"] not in ours or ', ""]

- file: domain/consent/gate.py
  tests: tests/consent/test_absence.py::test_nothing_goes_where_it_must_not
  guards:
    absence test sees that an answer follows its question: ["least_consenting([*support, *by_word])", "least_consenting(support[:1])"]
    absence test sees that another language is withheld: [" and not words.foreign", ""]
- file: domain/consent/gate.py
  tests: tests/consent/test_derived.py::test_a_word_that_only_a_withheld_line_holds_withholds_the_fact
  guards:
    derived text follows each of its words: ["[*support, *by_word]", "support"]
- file: domain/consent/gate.py
  tests: tests/consent/test_derived.py::test_a_fact_with_no_line_follows_all_the_talk_before_it
  guards:
    derived text follows a disowned line: [" or any(disowned))", ")"]
    derived text follows an erasure: ["outline.foreign or erased or", "outline.foreign or"]
- file: domain/receipts/receipt.py
  tests: tests/consent/test_absence.py::test_nothing_goes_where_it_must_not
  guards:
    absence test sees that a near miss releases no fact: ["words.but(origins=quoted, provenance=provenance)", "words.but(origins=quoted)"]
- file: lambdas/services/receipts/provenance.py
  tests: tests/consent/test_derived.py::test_a_question_that_is_reworded_in_the_fact_still_counts
  guards:
    derived text rests on its context: ["(*quoted, *context_needed(match.excerpt, conversation, holds))", "quoted"]
- file: domain/drift/beliefs.py
  tests: tests/consent/test_absence.py::test_nothing_goes_where_it_must_not
  guards:
    absence test sees that a claim follows its question: ["self.quote, *self.context or ())", "self.quote)"]
- file: domain/consent/downstream.py
  tests: tests/consent/test_absence.py::test_nothing_goes_where_it_must_not
  guards:
    absence test sees that a quote is scrubbed in context: ["unknown if words.hidden is None else words.hidden", "()"]
- file: lambdas/services/consent/conversations.py
  tests: tests/consent/test_absence.py::test_nothing_goes_where_it_must_not
  guards:
    absence test sees that a page is cut after scrubbing: ["viewer.passage(spoken, \"transcript\", id, window)", "viewer.passage(spoken[window], \"transcript\", id)"]
- file: lambdas/services/core/viewer.py
  tests: tests/consent/test_same_answers.py
  guards:
    absence test sees that search ranks on released text: ["\",\", text or \"\")", "\",\", words.heard.text if text else \"\")"]
- file: lambdas/services/receipts/views.py
  tests: tests/consent/test_derived.py::test_an_agent_is_not_told_what_bees_search_found
  guards:
    gate hides what Bee's search found: [" or not viewer.caller.downstream]", " or True]"]
- file: lambdas/services/receipts/records.py
  tests: tests/consent/test_language.py
  guards:
    wrist leaves unread talk alone: [" and not may_well_be_true(self)", ""]
- file: domain/consent/ledger.py
  tests: tests/consent/test_restrictions.py::test_private_hours_stay_in_their_zone
  guards:
    restriction keeps its zone: ["self.timezone or wearer.timezone", "wearer.timezone"]
- file: lambdas/services/core/engine.py
  tests: tests/consent/test_restrictions.py::test_private_hours_stay_in_their_zone
  guards:
    restriction with no zone gains the old one: ["ledger.leaving_zone(account.wearer.timezone)", "ledger"]
- file: domain/consent/voices.py
  tests: tests/consent/test_restrictions.py::test_an_identified_cluster_can_be_restricted
  guards:
    restriction of an identified cluster: ["if unknown and entry.has_own_state", "if False"]
- file: domain/consent/voices.py
  tests: tests/consent/test_restrictions.py::test_a_refusal_takes_back_a_claimed_label_and_outranks_a_change_of_name
  guards:
    restriction outranks a change of name: [" and not refused:", ":"]
- file: lambdas/services/consent/people.py
  tests: tests/consent/test_restrictions.py::test_a_refusal_made_as_a_cluster_is_the_persons
  guards:
    restriction by a cluster is the person's: ["if person and state.refused else", "if False else"]
- file: lambdas/services/core/engine.py
  tests: tests/consent/test_restrictions.py::test_a_longer_retention_brings_nothing_back
  guards:
    restriction outlasts a longer retention: [", self.settings.expired_before)", ")"]
- file: lambdas/services/workflows/following/conversations.py
  tests: tests/consent/test_restrictions.py::test_a_quote_leaves_the_files_when_the_final_transcript_gives_it_to_someone_who_refused
  guards:
    erasure follows a final transcript: ["engine.store.shred()", "pass"]
- file: lambdas/services/core/bee_writes.py
  tests: tests/receipts/test_deciding.py::test_a_fact_deleted_in_bees_app_after_a_failed_write_is_not_made_again
  guards:
    undo restores only our own deletion: [" and unfinished.deletes", ""]
- file: lambdas/services/receipts/carrying_out.py
  tests: tests/receipts/test_deciding.py::test_undo_returns_a_fact_to_how_it_was
  guards:
    undo confirms nothing: ["Action.KEEP if was_kept or", "Action.KEEP if True or"]
    undo unconfirms nothing: ["keep or receipt.confirmed_before", "keep"]
- file: domain/receipts/reminder.py
  tests: tests/receipts/test_out_of_date.py
  guards:
    wrist spares the newer fact: [" or finding.supersedes is not None", ""]
- file: lambdas/services/receipts/carrying_out.py
  tests: tests/receipts/test_out_of_date.py
  guards:
    tick needs the newer fact to stay: ["receipt.outdated.by if receipt.outdated else kin", "kin"]

- file: lambdas/services/core/access.py
  tests: tests/doors/test_api.py::test_a_token_is_stored_as_a_digest_and_fails_once_revoked
  guards:
    token can be revoked:
    - '    engine.records.commit(delete=[_token(engine, id)])

      '
    - ''
- file: lambdas/handlers/v1/__init__.py
  tests: tests/gateway/test_reading.py::test_the_wearers_token_gets_the_downstream_view_too
  guards:
    gateway is downstream for the wearer too:
    - .as_agent()
    - ''
- file: lambdas/handlers/v1/__init__.py
  tests: tests/gateway/test_reading.py::test_a_pause_shuts_everything_but_the_name
  guards:
    gateway holds a pause:
    - route.path != "/v1/me"
    - 'False'
- file: lambdas/services/core/access.py
  tests: tests/gateway/test_scopes.py::test_each_list_needs_its_own_scope
  guards:
    gateway needs the scope:
    - 'if scope in self.scopes:'
    - 'if True:'
- file: lambdas/services/consent/conversations.py
  tests: tests/gateway/test_reading.py::test_what_is_erased_is_gone_from_every_route[erase]
  guards:
    gateway hides an erased conversation:
    - return conversation.last_at >= viewer.moment.floor(conversation.id)
    - return True
- file: lambdas/services/workflows/gateway/facts.py
  tests: tests/gateway/test_scopes.py::test_facts_are_those_confirmed_or_supported
  guards:
    gateway gives only true facts:
    - return stands and kept
    - return kept
- file: lambdas/services/workflows/gateway/todos.py
  tests: tests/gateway/test_scopes.py::test_no_agent_sees_ticks_or_forges_a_reminder_of_ours
  guards:
    gateway hides our reminders by record:
    - 'todo.id in ours or '
    - ''
- file: lambdas/services/workflows/gateway/todos.py
  tests: tests/gateway/test_scopes.py::test_no_agent_sees_ticks_or_forges_a_reminder_of_ours
  guards:
    gateway hides our reminders by words:
    - ' or reads_as_ours(todo.text)'
    - ''
- file: lambdas/services/workflows/gateway/periods.py
  tests: tests/gateway/test_reading.py::test_a_day_is_withheld_if_any_of_its_talk_is_unknown
  guards:
    gateway withholds a day with erased talk:
    - any(gap.until >= self._since for gap in gaps)
    - 'False'
- file: lambdas/services/workflows/gateway/periods.py
  tests: tests/gateway/test_reading.py::test_a_day_is_withheld_if_any_of_its_talk_is_unknown
  guards:
    gateway asks Bee what a day held:
    - '[*listed, *(seen.id'
    - '[*(seen.id'
- file: lambdas/services/workflows/gateway/periods.py
  tests: tests/gateway/test_reading.py::test_a_day_follows_its_least_consenting_voice
  guards:
    gateway follows a deleted conversation's outline:
    - if not talk or viewer
    - if True or viewer
- file: lambdas/services/workflows/gateway/finding.py
  tests: tests/gateway/test_reading.py::test_a_withheld_word_cannot_bring_an_older_conversation_into_a_search
  guards:
    gateway search trusts no proposal:
    - if latest or self.terms <=
    - if True or self.terms <=
- file: lambdas/services/receipts/examine.py
  tests: tests/gateway/test_scopes.py::test_a_fact_that_an_agent_adds_names_it_and_tells_it_nothing_of_what_was_said
  guards:
    gateway never examines an agent's fact:
    - 'if receipt.added_by:'
    - 'if False:'
- file: domain/consent/downstream.py
  tests: tests/gateway/test_reading.py::test_a_conversation_is_scrubbed_once_until_what_that_rests_on_changes
  guards:
    gateway scrubs again when the words change:
    - '(purpose, _texts(passage), '
    - '(purpose, '
- file: domain/consent/downstream.py
  tests: tests/gateway/test_reading.py::test_a_conversation_is_scrubbed_once_until_what_that_rests_on_changes
  guards:
    gateway scrubs again when the names change:
    - passage], names, sorted(withheld))
    - passage], sorted(withheld))
- file: cli/proxy.py
  tests: tests/gateway/test_proxy.py::test_a_port_refuses_browsers_foreign_hosts_and_our_other_routes
  guards:
    gateway's proxy refuses browsers:
    - ' or self.headers["Sec-Fetch-Site"]'
    - ''
- file: lambdas/adapters/bee/connection.py
  tests: tests/gateway/test_proxy.py::test_earwitness_does_not_follow_its_own_proxy
  guards:
    gateway is never followed:
    - '            raise Loop

      '
    - '            pass

      '

- file: lambdas/services/consent/amendments.py
  tests: tests/review/test_review.py::test_an_answer_that_would_open_more_than_was_shown_is_refused
  guards:
    review opens no more than it showed: ["now.lines > shown.lines or", "False or"]
- file: lambdas/services/workflows/review/facts.py
  tests: tests/review/test_review.py::test_mine_only_keeps_the_fact_where_the_line_may_be_anothers
  guards:
    mine claims no named line: [" or _named(moment, origin)", ""]
    mine claims no withheld line: ["not all(shown) or ", ""]
    mine claims no long block: ["for text in shown) > BLOCK", "for text in shown) < 0"]
    mine claims no line said to the wearer: ["if any(_said_to_someone(str(text)) for text in shown):", "if False:"]
- file: lambdas/services/receipts/wishes.py
  tests: tests/review/test_review.py::test_not_mine_spares_a_fact_that_changed_since_it_was_read
  guards:
    review spares an edited fact: ["if seen not in (None, receipt.fact.text):", "if False:"]
- file: lambdas/services/receipts/carrying_out.py
  tests: tests/receipts/test_editing.py::test_neither_overwrites_an_edit_made_in_bees_app
  guards:
    edit overwrites no other edit: ["elif in_bee.text not in (wish.seen.text, wanted.text):", "elif False:"]
- file: domain/receipts/advice.py
  tests: tests/receipts/test_advice.py::test_what_may_be_true_is_never_advised_for_deletion
  guards:
    a missing label is no evidence: [" and _someone_elses(evidence, gate)", ""]
    a line said to the wearer is no evidence: ["evidence.subject is Subject.FIRST_PERSON and ", ""]
- file: lambdas/services/receipts/batches.py
  tests: tests/receipts/test_advice.py::test_a_batch_spares_a_fact_whose_evidence_was_taken_back
  guards:
    batch needs its evidence to stand: [", advice.group(receipt, gate))", ")"]
- file: lambdas/services/receipts/queries.py
  tests: tests/receipts/test_editing.py::test_only_the_wearers_search_forgives
  guards:
    an agent's search is exact: ["wanted=wanted) if caller.downstream else", "wanted=wanted) if False else"]

- file: domain/drift/privacy.py
  tests: tests/drafting/test_secrets.py
  guards:
    a draft leaves secrets out: ["bool(is_a_secret or", "bool(False or"]
    a draft copies no address with a password: ["bool(_PLAIN.fullmatch(text)) and", "True and"]
    a secret variable is never filled in: ["return not is_a_switch and", "return False and"]
- file: domain/drift/lookup/verdict.py
  tests: tests/drafting/test_looking_up.py
  guards:
    drift needs a sure reading: ["chance(differ, meanings) >= DRIFT and", "differ and"]
    what may be another system's never drifts: [" and not differ[0].fit.signs.is_vague", ""]
    agreement alone does not choose a property: ["if lead > TIED or", "if True or"]
    an unsure claim gets no all-clear: ["support < ALL_CLEAR or ", ""]
    a loosely named switch gets no all-clear: [" or agree[0].fit.signs.is_loose", ""]
- file: domain/drift/lookup/fitting.py
  tests: tests/drafting/test_looking_up.py
  guards:
    a sentence about another system claims nothing: ["if (another or stranger) and own.total < least:", "if False:"]
    a bound is no value: ["literal.value is not True and is_a_bound(", "False and is_a_bound("]
- file: domain/drift/lookup/choosing.py
  tests: tests/drafting/test_looking_up.py
  guards:
    a plain word sets a switch: ["value if fit.state is None else fit.state", "value"]
- file: domain/drift/lookup/fitting.py
  tests: tests/drafting/test_variants.py
  guards:
    a variant needs its word: ["if self._prop.only_with and not sentence.asks_for(", "if False and not sentence.asks_for("]
- file: domain/drift/draft/stacks.py
  tests: tests/drafting/test_secrets.py
  guards:
    a hidden default is never drafted: ["if not is_hidden(where[1], body, default):", "if True:"]
- file: domain/drift/entries.py
  tests: tests/adapters/test_sources_formats.py::test_a_template_is_never_a_value
  guards:
    a template is no value: ["bool(_TEMPLATE.search(raw))", "False"]
- file: lambdas/adapters/sources/running.py
  tests: tests/adapters/test_sources_aws.py::test_a_parameter_is_read_unless_it_is_a_secret
  guards:
    a SecureString is never read: ['== "SecureString"', '== ""']
- file: lambdas/services/drift/check.py
  tests: tests/doors/test_check.py::test_what_was_not_checked_is_said_and_is_no_all_clear
  guards:
    no all-clear with a part left: ["all_clear = not left and ", "all_clear = "]
- file: lambdas/services/drift/hearing.py
  tests: tests/drift/test_changes.py::test_a_card_and_our_fact_outlast_an_edit_to_the_registry
  guards:
    a system that is left out keeps its cards: ["in found if property_of(engine, record.topic)}", "in found}"]
- file: lambdas/services/receipts/echoes.py
  tests: tests/drift/test_changes.py::test_our_correction_read_aloud_is_shown_and_its_fact_is_a_duplicate
  guards:
    a fact that says more than our correction is no repeat: ["<= MOST_OTHER_WORDS", "<= 99"]
- file: lambdas/services/drift/cards.py
  tests: tests/consent/test_derived.py::test_a_value_that_the_scrubber_removes_is_not_given_as_a_cards_value
  guards:
    gate scrubs a spoken value: ["if spoken and not", "if False and not"]
- file: lambdas/services/core/engine.py
  tests: tests/following/test_clock.py
  guards:
    clock expires only what certainly has: ["now=min(self.now, self.agreed_at)", "now=self.now"]
    clock stops work with Bee when wrong: ["raise ClockWrong(problem)", "pass"]
    clock is checked again after a jump back: ["abs(self.machine_clock() - at)", "(self.machine_clock() - at)"]
    clock pulls a purge back from the future: ["mended.purged_by(now) if", "mended if"]
- file: domain/clock.py
  tests: tests/following/test_clock.py
  guards:
    clock never runs back: ["if now < self.agreed_at - TOLERANCE else", "if False else"]
    clock waits for no time too far off: ["now < until <= now + longest + TOLERANCE", "now < until"]
- file: lambdas/services/consent/people.py
  tests: tests/following/test_clock.py
  guards:
    clock takes no end date off a consent: ["moment = engine.moment().certain", "pass"]
- file: lambdas/services/core/back_off.py
  tests: tests/following/test_back_off.py
  guards:
    back-off stops after failures in a row: ["self.failures >= IN_A_ROW", "False"]
- file: lambdas/services/core/cursors.py
  tests: tests/doors/test_cursors.py
  guards:
    lists refuse a bad cursor: ["raise BadCursor", "pass"]
- file: domain/consent/trail.py
  tests: tests/doors/test_control_characters.py
  guards:
    csv holds no control character: [", inert(cell))", ", cell)"]
- file: lambdas/adapters/sources/syntax.py
  tests: tests/adapters/test_sources_limits.py
  guards:
    limits refuse a long dotted key: ["if dots > DEEPEST:", "if False:"]
- file: domain/consent/ledger.py
  tests: tests/consent/test_large_ledger.py
  guards:
    ledger is looked up by name: ["self._by_first_word.get(first_word(label), ())", "self._participants"]
- file: domain/consent/ledger.py
  tests: tests/simulation/test_week.py
  guards:
    simulated agent notices a leak: ["return Standing.UNKNOWN if expired else self.state", "return Standing.CONSENTED"]
- file: lambdas/services/receipts/queries.py
  tests: tests/consent/test_derived.py::test_a_right_guess_at_a_placeholder_does_not_move_a_withheld_fact_up
  guards:
    recall unmasks no placeholder: ["own - _scrubbed_out(viewer, receipt)", "own"]
- file: domain/receipts/weighing.py
  tests: tests/domain/test_matching.py
  guards:
    a long fact needs the nearest line: ["return loose and self.fact.is_long", "return False and self.fact.is_long"]
    a reworded fact needs a surer reader: ["IN_OTHER_WORDS if _mostly_unsaid(self.fact, passages) else ", ""]
- file: domain/drift/hearing/literals.py
  tests: tests/doors/test_check.py
  guards:
    a count is no version: ['prop.type == "version" and _is_a_count(scene, topic, quantity)', "False"]
- file: domain/drift/hearing/pruning.py
  tests: tests/doors/test_check.py
  guards:
    one side of a port is claimed only outright: ["not _is_given_outright(scene, literal, naming)", "False"]
- file: cli/commands/check.py
  tests: tests/doors/test_check.py
  guards:
    a strict check fails on an inconclusive claim: ['not (strict and verdicts["inconclusive"])', "True"]
- file: lambdas/services/drift/check.py
  tests: tests/drift/test_changes.py::test_a_sentence_about_a_default_leaves_the_card_as_production_has_it
  guards:
    a default's reading moves no card: ["if is_production else", "if True else"]
