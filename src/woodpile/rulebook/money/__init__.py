"""The trick games for money cards. The three relatives of Kanhu use the classes in `kanhu`."""
