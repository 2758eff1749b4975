"""Kelime Avı's live rooms: one `RoomService` a process, one `Visitor` an open page."""
