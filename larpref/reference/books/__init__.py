"""One module per book, each with `groups(t, rules)`. A book is imported when it is first opened."""
