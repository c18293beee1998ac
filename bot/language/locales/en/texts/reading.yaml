overtaken: I didn't understand your earlier “{text}”, so that one changed nothing.
