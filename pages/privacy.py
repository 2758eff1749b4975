from sonharf.ui.privacy import show

show()
