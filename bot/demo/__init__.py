"""A throwaway homeserver and a stand-in for a person, behind the demo and the end-to-end tests."""
