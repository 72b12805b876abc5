"""Acronyms that are said letter by letter, and could be taken for a name."""

from domain.consent.scrub.lexicon import vocabulary

_ACRONYMS = vocabulary(
    """ai ci cd db ec id io ip os pr qa ui uk us ux vm aka acl acm adr aes alb ami api arn asg aws bbc ceo cdk cdn cfo
    cia cli cms cpu crm css csv cto ddl dlq dns dom ebs ecr ecs efs eks elb emr eod eol eta etl faq fbi fyi gcp gke gpu
    gui iam ide ios iot iso jvm jwt kms kpi lan llm mac mcp mfa mri mvp nat nda nhs nlb npm ocr okr oom orm otp pdf php
    pii poc pto ram rca rds rfc roi rpc rsa sam sdk seo ses sha sla sli slo sms sns sql sqs sre ssd ssh ssl ssm sso sts
    tcp tls ttl uat udp uri url usa usb utc vpc vpn waf wal xml adhd ajax asap cidr cors crud csrf fifo gdpr grpc html
    http imap json ldap mqtt nasa oidc rbac rest rsvp saas saml smtp toml uuid yaml ascii hipaa https nosql oauth"""
)
_LONGEST = max(map(len, _ACRONYMS))


def is_acronyms(letters: str) -> bool:
    """One or several in a row, as in "a w s e c s", perhaps between the words "a" and "I"."""
    ends = {0, 1} if letters.startswith("a") else {0}
    for end in range(2, len(letters) + 1):
        if any(start in ends and letters[start:end] in _ACRONYMS for start in range(max(0, end - _LONGEST), end)):
            ends.add(end)
    return len(letters) in ends or (letters.endswith("i") and len(letters) - 1 in ends)
