"""Commands run as processes of their own."""


def pytest_itemcollected(item):
    item.add_marker("slow")
