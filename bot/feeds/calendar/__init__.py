"""Calendars: ICS and CalDAV."""
