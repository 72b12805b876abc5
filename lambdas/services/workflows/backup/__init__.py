"""Backing an account up and restoring it, on either host.

Theory of operation. A restore adds to the store, and never turns it back. The client reads the present ledger, and
works out what it becomes beside the backup's (`ledgers`). The host then shuts the gate, takes that ledger, takes each
record as the ledger now allows (`admitting`), and opens the gate again (`restoring`). Every step can be repeated.
"""
