from sonharf.ui.hunt.screen import show

show()
