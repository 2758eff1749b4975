from sonharf.ui.operator.screen import show

show()
