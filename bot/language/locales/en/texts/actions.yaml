tier_0: "{source} can't do this one for you: {summary}"
tier_1: "{source} suggests: {summary}"
tier_2: "{source} asks for your go-ahead: {summary}"
tier_3: "{source} went ahead, and hasn't said how it went: {summary}"
tier_4: "{source} went ahead: {summary}"
risk: Bear in mind that {risks}.
how: React ✅ to approve or ❌ to refuse. With no answer {at:by}, it's a no.
how_numbered: Say “yes {n}” or “no {n}”. With no answer {at:by}, it's a no.
review: Was that right? 👍 or 👎
done: "{source} did this: {summary} — {result}"
failed: "{source} couldn't do this: {summary} — {result}"
was_approved: "✅ You gave {source} the go-ahead {at:lately}: {summary}"
was_rejected: "❌ You said no to {source} {at:lately}: {summary}"
was_expired: "⌛ No longer open, so {source} won't do this: {summary}"

risk_money: it costs {amount}
risk_privacy_internal: it shares private information
risk_privacy_public: it will be public
risk_accuracy_consequential: a mistake would have consequences
risk_accuracy_critical: a mistake would be serious
risk_compute_expensive: it takes a lot of computing power
risk_reversibility_trivial: it's easy to undo
risk_reversibility_moderate: undoing it takes some effort
risk_reversibility_irreversible: it can't be undone
risk_regret_potential_medium: you might regret it
risk_regret_potential_high: you could badly regret it
risk_inference_uncertainty_medium: it's the agent's own idea
risk_inference_uncertainty_high: the agent isn't sure that you want it

approved: "Approved, this once. {source} may go ahead: {summary}"
rejected: "Refused. {source} won't do this: {summary}"
already_approved: You've approved that already, and the agent has been told. I can't take it back from here.
already_rejected: You've refused that already. If you've changed your mind, have the agent ask again.
already_expired: That request is no longer open, so it counts as a no. The agent has to ask again.
already_over: None of those requests is open any more.
waiting: "Waiting for you:"
more_waiting: "…and {n} more, which I'll list once these are dealt with."
nothing_waiting: Nothing is waiting for you.

confirm_looser: "That gives agents more freedom. It would be: {result} Shall I?"
no_such_tolerance: That's beyond what I can set, so I've changed nothing.
tolerated_spending: Agents may spend up to {each} at a time, and {daily} a day, without asking.
tolerated_no_spending: Agents must ask before spending anything.
tolerated_privacy_none: Agents must ask before sharing anything.
tolerated_privacy_internal: Agents may share things privately, but must ask before making anything public.
tolerated_privacy_public: Agents may make things public without asking.
tolerated_accuracy_low_stakes: You review any work where a mistake has consequences.
tolerated_accuracy_consequential: You review work where a mistake would be serious.
tolerated_accuracy_critical: You don't review work just because a mistake would matter.
tolerated_compute_instant: Agents must ask before any long job.
tolerated_compute_background: Agents must ask before expensive computing.
tolerated_compute_expensive: Agents may run expensive jobs without asking.

allow_which: Which request? Say that as a reply to a message that has only the one you mean.
never_always: That can't be undone, or you could badly regret it, so I'll ask every time.
agent_wants_to_ask: "{source} itself wants your go-ahead for that each time, so a standing permission would change nothing."
confirm_always: "From now on {what}, without asking, up to {n} {n:time|times} a day. You'd still see each result. Shall I?"
permission: "{source} may do exactly “{summary}”"
permission_up_to: "{source} may do exactly “{summary}” for up to {amount}"
allowed: "From now on {what}.[[ “My permissions” lists these, so that you can take one back.]]"
permissions: "Standing permissions[[ (say “revoke 1” to take one back)]]:"
no_permissions: You've given no standing permissions.
permissions_remain: Your standing permissions still hold; “my permissions” lists them.
revoked: "{source} will have to ask you again: {summary}"
revoked_already: That permission is gone already.
