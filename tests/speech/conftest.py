"""These tests need a speech model or espeak-ng."""


def pytest_itemcollected(item):
    item.add_marker("slow")
