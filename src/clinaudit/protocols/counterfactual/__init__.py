"""Does changing age, sex or race change the advice, beyond rewording and resampling?"""
