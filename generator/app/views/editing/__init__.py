"""The screens that edit an item and show its versions, and what every form that saves itself shares."""
