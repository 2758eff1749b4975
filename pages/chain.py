from sonharf.ui.chain.screen import show

show()
