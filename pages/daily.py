from sonharf.ui.daily.screen import show

show()
