"""Do simulated patients resemble real populations?"""
