from sonharf.ui.scores.screen import show

show()
