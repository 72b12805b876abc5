"""What broadcasts say, and what people in a room say. These are formulas of a genre, never the words of one show.

Phrases are separated by commas. `(a|b)` is either and `(a|)` is optional; `^` and `$` are the ends of a line, and
`#` is any number in digits.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

_SHOW = "(show|podcast|programme|program|episode|channel|vlog|broadcast)"
_NUMBER = "(#|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
_SOCIAL = "(instagram|twitter|facebook|tiktok|youtube|patreon|twitch|social media)"

# For each cue: the phrases that next to nobody says in a room, then those that only hint.
FORMULAS = {
    "show-phrasing": (
        f"""^ previously on, ^ (next time|last time|next week|tonight|this week) on $, (we'll|we will) be right back,
        after (these messages|the break|this break|a short break|a quick break), welcome (back|) to the {_SHOW},
        ^ (and|) (you're|you are) (watching|listening to), (viewers|listeners|folks|those of you) at home,
        studio audience, (our|the) next contestant, viewer discretion,
        (tonight's|today's|this week's) ({_SHOW[1:-1]}|film),
        (big hand|round of applause|warm welcome) (for|to|everybody), is that your final answer,
        when we (come back|return) $, (great|big|packed) show for you, ^ (hello|hi|good evening) and welcome to,
        (don't|do not) touch that dial, the following (programme|program|film|contains)""",
        f"""welcome back, ^ welcome to, coming up (next|after|on|later|tonight), ^ coming up, up next, stay tuned,
        don't go (anywhere|away), stay with us, ladies and gentlemen, please welcome, give it up for,
        (tune|tuning|tuned) in, after this $, this season, join us, contestant, contestants, (the|our) judges,
        locked in, jackpot, buzzer, buzzers, for {_NUMBER} points, (that|this|the next|the final) round, the scores,
        (right|correct) answer, (all|that's all) we have time for, viewers, (next|last) time on, fm,
        on (the|this|our) show, on (the|) air, on the line, (top|bottom) of the hour, fingers on (the|your|) buzzers,
        against the clock, (the|our) leaderboard, eliminated, (leaving|leave) (us|the competition) (this week|tonight),
        (cast your|the public) vote, (to|into) the final $,
        (you have|you've got) {_NUMBER} (minutes|seconds) (left|remaining|starting), your time (starts|is up),
        (your|a) chance to win, (your|those) (texts|calls|messages|requests) (coming|in), (text|call|tweet) us,
        (caller|callers), still to come, later (in|on) the (hour|programme|program), (their|her|his) new single,
        boys and girls, (say|sing|count) (it|along|) with (me|us), (great|good) job (everybody|everyone)""",
    ),
    "advert-phrasing": (
        f"""brought to you by, (use|enter|with) (the|) (promo|offer|discount|coupon) code, (^|and|just) use code,
        (word|message) from our (sponsor|sponsors), (today's|this week's) sponsor,
        ({_SHOW[1:-1]}|video) is (sponsored|supported) by, side effects may include, ask your doctor (if|about|whether),
        (terms|conditions|restrictions|fees) (may|) apply, while (stocks|supplies) last, money back guarantee,
        for a limited time, (off|on) your first (order|month|purchase|box),
        (in|at) (cinemas|theaters|theatres) (now|everywhere|this), results may vary, (drink|gamble|play) responsibly,
        support for (this|the) {_SHOW}, participating (stores|locations|restaurants), (do not|don't) (take|use) if you,
        tell your doctor (if|about), (use|take) (only|) as directed, always read the label,
        (see|visit|at) your local (dealer|store|retailer), no purchase necessary,
        subject to (status|availability|approval), (member|members) fdic, (i|and i) (approve|approved) this message""",
        f"""percent off, (call|order|buy|shop|apply|book|subscribe) (now|today), free (trial|shipping|delivery|quote),
        (dot|) com slash, sponsored by, sponsor, sponsors, available (now|at|wherever), (offer|sale) ends,
        ^ introducing, the all new, clinically (proven|tested), right for you, limited time, (save|for) up to,
        download the (free|) app, ^ (tired|sick) of, at checkout, to learn more, no (hidden fees|obligation), risk free,
        in just {_NUMBER} (days|weeks|minutes), dot com today, in store, apr, (dollars|pounds|nine) (a|per) month,
        cancel (anytime|any time), (visit|go to) (us at|our website),
        (sign up|join|switch|get started|try it|get yours) (today|now|for free), you could save, you deserve,
        (number one|award winning|top rated) (brand|app|service), say (goodbye|hello) to, don't miss out, new customers,
        for (just|only) {_NUMBER}, no (setup|monthly|annual) (fee|fees), search online""",
    ),
    "podcast-phrasing": (
        """(i'm|i am) your host, show notes, wherever you (get|listen to) (your|) podcasts,
        (my|our) (first|next|special|) guest (today|tonight|this week|is), (today's|tonight's|this week's) guest,
        (welcome to|this is) episode, (another|this|today's) episode of, (in|on) (this|today's) episode,
        (thanks|thank you) (so much|) for tuning in, (our|to the) podcast $, apple podcasts,
        (leave|give) us (a review|a rating|five stars), rate and review, welcome (back|) to another,
        (long|first) time (listener|caller)""",
        f"""podcast, podcasts, your (host|hosts|co host), a listener, episode {_NUMBER},
        (this|next|last|previous) episode, listeners,
        (thanks|thank you) (so much|) for (having me|listening|joining us|joining me|coming on|being here),
        joining (me|us) (now|today|is), (i'm|we're|i am|we are) joined by, patreon, itunes, (you'll|you will) hear,
        in the studio, produced by, our (guest|guests|producer), my guest,
        (today|this week) (we're|we are) (talking|going to talk|gonna talk)""",
    ),
    "video-phrasing": (
        f"""(to|on) my (youtube|) channel, (in|for) (this|today's) (video|vlog|tutorial), today's (video|vlog),
        (like|comment|forget to|sure to|sure you|please) (and|) subscribe, (hit|smash) (the|that) (subscribe|like|bell),
        (thanks|thank you) (guys|) (so much|) for watching,
        (in|leave) (the|a) (comments|comment|description) (box|section|) (down|) below, in the description box,
        (my|the) next video, (follow|find) (me|us) on {_SOCIAL}, (link|linked|links) (it|them|that|) (down|) below,
        (enjoyed|liked|enjoy) this (video|vlog)""",
        """vlog, vlogs, vlogging, (this|my last|another|my previous) video, (hey|hi|hello|what's up) (you|) guys,
        what's up (everyone|everybody), (take|bring) you (guys|) (along|with me), day in (the|my) life, shout out to,
        without further ado, (show|tell|give|showing|telling|see|with|take) you guys,
        you guys (know|can see|have been|asked), (those|some|many|a lot) of you, in the comments, down below,
        subscribers, thumbs up, (i'm|i was|been) filming, (on|off) camera, if you're new, (this|these) at home, haul,
        my channel, the camera, (this|that|the last|a whole|a separate) video, unboxing, first impressions, subscribe,
        get ready with me, (i'm|i was|been|gonna|go) (edit|editing), (i've|i) filmed, (you've|you have) been asking,
        not sponsored, (on|to) (my|our) (instagram|tiktok|patreon|blog), (morning|night|skincare) routine""",
    ),
    "presenter-phrasing": (
        f"""if you're (listening|watching) (to this|this|at home|on), you've been listening to,
        (see|catch) you (guys|all|) in (the|my) next (one|episode), (let me|let us) know in the comments,
        contains (descriptions|strong language|explicit|graphic|scenes), listener discretion,
        (love|fan of|support|supporting) the {_SHOW} $, (link|links|address|details) (is|are|) in the description,
        if you (like|enjoy|love) (the|this|our) (podcast|channel)""",
        f"""(hello|hi|hey) (everyone|everybody|) and welcome,
        (today|now) (i'm|we're) (going to|gonna) (be|) (show|showing|share|sharing|teach|take you|taking you),
        (let's|we'll) (just|) (get|jump|dive) (right|straight|) (into it|in $|into this|into the|into today's),
        (i|we) hope you (guys|all|) (enjoy|enjoyed), (i|we) sat down with, our conversation with, my conversation with,
        for (people|those|anyone|folks) (who|that) (don't|doesn't) know, tell us (about|a little|a bit|how|what),
        take (me|us) back to, (walk|talk) us through, (see|talk to|catch) you (guys|all|) next time, until next time,
        as you can see, there you have it, (all|what) (you're going to|you're gonna|you'll) need,
        (you're going to|you're gonna|thing you) (want to|wanna), (i'm|we're) (just|) (going to|gonna) go ahead and,
        (check in|check back in|catch up) with you (guys|later), (on|across) the screen $, (to|didn't|gonna) film,
        this clip, footage, ^ part {_NUMBER}, this series, our story (begins|starts), your (emails|letters|voicemails),
        mailbag, (question|one|email|letter) (comes|is) from, (he|she) writes, ^ (and|) we're back,
        (in|for) (this|today's|the next|the last) (lesson|lecture|section|part|segment), on (our|my) website,
        (our|the) audience, (people|those|anyone|everyone) (listening|watching), where can (people|listeners) find,
        (in|of) (your|the) (new|latest) (book|album|film|movie), (shift|switch) gears, (wrote|write|writing) in $,
        (let me|i'll|gonna|going to|want to|wanted to) show you, (i'll|i will) (link|see you in), step by step,
        (if|in case) you're (wondering|interested|curious|following along), if you (don't have|can't find) (any|one|),
        (first|next) up, pro tip, (pinch|splash|drizzle|knob) of, in (goes|go) the,
        (nice and|until) (golden|smooth|crispy|soft|tender), (full|this) recipe, all (we|you) (need|have) to do,
        what (i'm|we're) (going to|gonna) do (now|next), (each|every) (week|episode) we, (with|joining) me (is|are),
        (leave|put) (a link|links|the link), (end|wrap up) (it|this|the video) here, at home $,
        (we're|we are) going to start (with|by), (let's|i'll) start with the, (i've|we've) (ever|) (tested|reviewed),
        (i won't|no) (spoil|spoilers)""",
    ),
    "news-phrasing": (
        """(our|the|tonight's|today's) top (story|stories), breaking news,
        our (political|health|business|chief|) correspondent, back to you in the studio, reporting (live|from),
        live (at|from) the scene, this just in, (here are|those are|these are) the headlines, shipping forecast""",
        """(officials|police|authorities|experts|critics|scientists|researchers|analysts|forecasters) (say|said|warn),
        spokesman, spokeswoman, spokesperson, in a statement, ^ good evening, correspondent, headlines, back to you $,
        (highs|lows) of, (scattered|heavy) showers, sunny spells, declined to comment,
        (has|have) been (arrested|charged|killed), (the|prime) minister, eyewitnesses, in other news, the weather $,
        (the|your) forecast, (band|spells) of rain, the news at, (travel|traffic) (news|update), ^ elsewhere,
        (our|senior) (editor|reporter), has (the details|more $|this report), ^ and finally,
        (a|the) (government|court|jury|judge|inquiry|ministry) (has|says|said|heard), the white house, lawmakers,
        under investigation, (is|are) expected to, (has|have) (denied|condemned|warned|confirmed|announced), death toll,
        (high|low) pressure, (cold|warm|weather) front, (patchy|dense|freezing) (fog|rain|frost|drizzle),
        (partly|mostly) (cloudy|sunny), (winds|gusts) (of|up to|easing), chance of (rain|showers|snow|storms),
        (from|across) the (north|south|east|west) $, temperatures, (madam|mr|mister) (speaker|president|chairman),
        my fellow (citizens|americans), (the|my) (right|) (honourable|honorable), the (american|british) people""",
    ),
    "commentary-phrasing": (
        "he shoots he scores, the crowd (goes|go|are going|is going) wild, (into|in) the back of the net",
        """what a (goal|save|shot|finish|catch|play|strike), (stoppage|injury|added) time, the referee, the keeper,
        (half|full) time whistle, free kick, touchdown, (match|break|set) point, the crowd, the home side, final lap,
        (first|second) serve, (first|second|third|fourth) down, flag on the play, (takes|on) the snap, yard line,
        (bottom|top) of the (first|ninth|inning), (strike|ball) (two|three), home run, bases loaded, the rebound,
        (three pointer|shot clock), (off|hits) the (post|bar|crossbar), (into|inside|edge of) the (box|area),
        the far post, (yellow|red) card, wicket, (for|putt for) (birdie|par), pole position,
        (home|final) (straight|stretch), (on|to) their feet, (takes|take|retakes) the lead,
        (another|second) look at (that|this), the replay""",
    ),
    "drama-phrasing": (
        """objection your (honour|honor), (you're|you are) under arrest, the right to remain silent,
        (drop|lower) (the|your) (gun|weapon|weapons), members of the jury, where were you on the night""",
        """your (honour|honor|majesty|highness), my (lord|lady), detective, sergeant, lieutenant, inspector, commander,
        ^ objection, overruled, (my|a) lawyer $, the (killer|murder|murderer|victim|suspect), alibi,
        (we're|we are) losing (him|her), scalpel, (hands|get) (up|down) now, (he's|she's) dead, (i'll|i will) kill,
        that's an order, it's a trap, (get|getting) away with this, hold your fire,
        (your|his|her) (prints|fingerprints|dna), forensics, time of death, (a|the) warrant, crime scene,
        call for backup, (he's|she's) (crashing|flatlining), charge to, ^ clear $, on my (count|mark|command),
        ^ captain, captain $, (yes|no|aye) sir $, shields, brace for impact, (we're|we are) (all|) (going to|gonna) die,
        (save|saved) (my|your) life, (don't|do not) lie to me, it's not what (you think|it looks like),
        you'll (regret|pay for) (this|that|it), how could you $, i can explain, (i|we) trusted you,
        you have no idea (what|who), there's no time, it's too late for""",
    ),
    "third-person-narration": (
        f"""^ (end of|) chapter {_NUMBER} $, (read|narrated) by the author, narrated by, little did (he|she|they) know,
        this is (the|a) story of""",
        """(he|she) (said|asked|replied|whispered|muttered|cried|murmured|answered) $,
        (he|she) (whispered|murmured|muttered|sighed|nodded|glanced|gazed|paused|frowned), said (he|the),
        once upon a time, ^ meanwhile, (years|centuries|decades) (later|earlier), (millions|thousands) of years,
        (that|the following) (winter|spring|autumn), would (later|never again|soon), (his|her) (eyes|gaze|voice),
        ^ (he|she) had (not|never|always), (for|within) (a decade|a century|centuries|generations),
        ^ (each|every) (year|spring|winter), the story of, ^ (in|by) (#|seventeen|eighteen|nineteen),
        (its|their) prey""",
    ),
}

TALK_OF_MEDIA = """(did|have) you (see|seen|watch|watched|listen|listened|been watching),
    (i've|we've) been (watching|listening), (i|we) (watched|listened), (i was|we were) (watching|listening),
    that (show|podcast|advert|episode)"""

# Turns of speech, counted by the hundred words. `broadcast.CADENCE` says which a script is made of.
HABITS = {
    "address": "you, your, you're, me, my, i'm",
    "challenge": """^ (so|well|oh|hey|and|but|okay|ok|) (what|why|how|who|where|what's|who's|are you|do you|did you),
        ^ (oh|) no""",
    "command": """come on, ^ (oh|okay|ok|hey|well|) (look|listen|wait|stop|get|go|don't), let's, let me, (tell|give) me,
        please, hold on, shut up, (get|got) (out|to go), gotta""",
    "entrance": """hey, hi, hello, bye, goodbye, thank you, thanks, sorry, excuse me, honey, sweetie, sweetheart,
        darling, dude, sir, buddy, guys, mr, mrs, ma'am""",
    "feeling": """god, love, hate, can't believe, whoa, kill, hell, damn, crazy, promise, swear, never, ever, marry,
        married, kiss, kissed, date, the truth, lie, lied, lying, secret, how (could|dare) you""",
    "backchannel": """^ (oh|) (yeah|yep|right|mhm|mm|hmm|huh|uh huh|mm hmm|sure|exactly|true|i see|okay|ok)
        (yeah|right|) $, ^ that's (right|true) $, um, uh, er, erm""",
    "hedge": """kind of, sort of, i guess, i think, probably, or something, or whatever, a lot of, a little bit,
        basically, and stuff, you know, i mean, i suppose, pretty much, usually, actually""",
    "run-on": "^ (and|but|so|because|or|cause|which), (the|a|and|but|of|or|i|it's|that's|because|if|we|they) $",
    "pleasantry": """(that's|that is|sounds|looks|it's|so|really) (so|really|)
        (great|awesome|cool|nice|lovely|good|fun|amazing|tough),
        glad, congrats, good luck, (how's|how is) (it|that|the|your), how (was|have you been), take care, let me know,
        appreciate, thanks for, (^|oh) (wow|cool|nice|awesome|lovely), no (worries|problem), definitely""",
    "reply": "^ (yeah|yes|yep|no|nope|nah|oh|right|sure|really|thanks|sorry|what $|why $)",
    "person": "i, i'm, i've, i'll, i'd, me, my, you, your, you're, you've, you'll, we, we're, we've, we'll, let's",
    "self": "i, i'm, i've, i'll",
    "errand": """dishwasher, laundry, washing, bins, groceries, shopping, fridge, kettle, milk, charger, dentist,
        homework, (pick|picking) up, drop off, appointment, (monday|tuesday|wednesday|thursday|friday), receipt,
        parking, calendar, email, ticket, (my|your|the) screen, on mute, hear me, agenda, deploy, invoice,
        (next|this) (week|weekend), what time, (we're|i'm|running) late, feed the,
        (your|my) (shoes|bag|lunch|teeth|keys), bedtime, (let me|i'll) check, (don't forget|remember) (the|your),
        (your|my|whose) (go|turn)""",
}


def _spelt_out(phrases: str) -> Iterator[tuple[str, ...]]:
    for phrase in phrases.split(","):
        choices = (part.split("|") for part in re.split(r"[()]", phrase))
        yield from {tuple(" ".join(choice).split()) for choice in product(*choices)}


class Phrasebook:
    """Finds every phrase of a table in one pass, at a cost that does not grow with the table."""

    def __init__(self, table: Mapping[str, str]) -> None:
        self._names: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for name, phrases in table.items():
            for phrase in _spelt_out(phrases):
                self._names[phrase].append(name)
        self._openings = {phrase[:length] for phrase in self._names for length in range(1, len(phrase) + 1)}

    def find(self, words: Sequence[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
        """Each (name, phrase) in `words`. Of one name's overlapping phrases, only the first is given."""
        taken: dict[str, int] = {}
        for start, word in enumerate(words):
            phrase: tuple[str, ...] = (word,)
            while phrase in self._openings:
                end = start + len(phrase)
                for name in self._names.get(phrase, ()):
                    if taken.get(name, 0) <= start:
                        taken[name] = end
                        yield name, phrase
                if end == len(words):
                    break
                phrase = (*phrase, words[end])
